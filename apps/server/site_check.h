#pragma once

#include <span>
#include <string>
#include <string_view>

namespace wildseed::server {

/// The headers by which a browser tells whom it means to ask, and on whose behalf. Absent ones are empty.
struct SiteHeaders {
  std::string host, origin, fetch_site;
};

/// Throws HttpError for a request that another site has made a browser send: directly, which shows in the Origin, or
/// by pointing its own name at this machine, which shows in the Host. Links from elsewhere may still open the page.
void check_site(const SiteHeaders& headers, std::span<const std::string> own_names, bool is_page);

}  // namespace wildseed::server
