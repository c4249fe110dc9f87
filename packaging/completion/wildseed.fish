# Completion for fish. The program itself says what fits.
function __wildseed_complete
    set --local words (commandline --tokenize --cut-at-cursor --current-process)
    set --local word (commandline --cut-at-cursor --current-token)
    set --local program (string replace --regex '^~/' $HOME/ -- $words[1])
    for line in ($program --complete $words[2..] "$word" 2>/dev/null)
        if test "$line" = :files
            # Fish offers files to a command that it does not know.
            complete --do-complete "__wildseed_files $word"
        else
            printf '%s\n' $line
        end
    end
end

complete --command wildseed --no-files --arguments '(__wildseed_complete)'
