#include "render/canvas.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

#include "base/io/unicode.h"

namespace wildseed::render {
namespace {

constexpr int kWidestCanvas = 16'384;
/// Text is measured at one size and scaled, which is exact because metrics are not hinted.
constexpr double kMeasuringSize = 64;

}  // namespace

std::string printable_line(std::string_view text) {
  constexpr size_t kMostBytes = 1000;
  std::string line;
  while (!text.empty() && line.size() < kMostBytes) {
    char32_t letter = take_utf8(text).value_or(0xFFFD);
    if ((letter >= 0xFDD0 && letter <= 0xFDEF) || (letter & 0xFFFE) == 0xFFFE) letter = 0xFFFD;
    if (letter < 0x20 || (letter >= 0x7F && letter < 0xA0)) letter = ' ';
    append_utf8(letter, line);
  }
  return line;
}

void drop_last_letter(std::string& text) {
  while ((text.back() & 0xC0) == 0x80) text.pop_back();
  text.pop_back();
}

Canvas::Canvas(cairo_surface_t* surface, Rect area) : cairo_(cairo_create(surface), &cairo_destroy), area_(area) {
  cairo_surface_destroy(surface);  // The context keeps its own reference.
  cairo_translate(cairo(), -area.left, -area.top);
  // Set here so that the desktop's font settings do not change the picture.
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_set_font_options(cairo(), options);
  cairo_font_options_destroy(options);
}

Canvas::Canvas(int side)
    : Canvas(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side),
             {0, 0, static_cast<double>(side), static_cast<double>(side)}) {}

Canvas::Canvas(Band& band, int left, int width)
    : Canvas(
          cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(&band.pixels[left]), CAIRO_FORMAT_RGB24,
                                              width, band.rows, band.width * static_cast<int>(sizeof(Rgb))),
          {static_cast<double>(left), static_cast<double>(band.top), static_cast<double>(width),
           static_cast<double>(band.rows)}) {}

bool Canvas::touches(Rect area) const {
  return area.left < area_.right() && area.right() > area_.left && area.top < area_.bottom() &&
         area.bottom() > area_.top;
}

void Canvas::set_colour(Rgb colour, double opacity) {
  cairo_set_source_rgba(cairo(), (colour >> 16 & 255) / 255.0, (colour >> 8 & 255) / 255.0, (colour & 255) / 255.0,
                        opacity);
}

void Canvas::fill(Rect area, Rgb colour) {
  if (!touches(area.grown(1))) return;
  const double left = std::round(area.left);
  const double top = std::round(area.top);
  set_colour(colour);
  cairo_rectangle(cairo(), left, top, std::round(area.right()) - left, std::round(area.bottom()) - top);
  cairo_fill(cairo());
}

void Canvas::stamp(const Canvas& sprite, int left, int top) {
  const Rect area{static_cast<double>(left), static_cast<double>(top), sprite.area_.width, sprite.area_.height};
  if (!touches(area)) return;
  cairo_set_source_surface(cairo(), cairo_get_target(sprite.cairo_.get()), left, top);
  cairo_rectangle(cairo(), left, top, area.width, area.height);
  cairo_fill(cairo());
}

void Canvas::set_font(double size, bool bold) {
  cairo_select_font_face(cairo(), "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL,
                         bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size(cairo(), size);
}

double Canvas::text_width(const std::string& words, const TextStyle& style) {
  set_font(kMeasuringSize, style.bold);
  cairo_text_extents_t extents{};
  cairo_text_extents(cairo(), words.c_str(), &extents);
  return extents.x_advance * style.size / kMeasuringSize;
}

void Canvas::text(Point at, const std::string& words, const TextStyle& style) {
  const double width = text_width(words, style);
  if (!touches((style.upward ? Rect{at.x, at.y - width, 0, 2 * width} : Rect{at.x - width, at.y, 2 * width, 0})
                   .grown(2 * style.size))) {
    return;
  }
  cairo_save(cairo());
  cairo_translate(cairo(), std::round(at.x), std::round(at.y));
  if (style.upward) cairo_rotate(cairo(), -std::numbers::pi / 2);
  set_font(style.size, style.bold);
  set_colour(style.colour);
  const double share_before = static_cast<int>(style.align) / 2.0;
  cairo_move_to(cairo(), -width * share_before, 0);
  // As outlines: Cairo snaps cached glyphs to whole pixels, which spaces small text unevenly.
  cairo_text_path(cairo(), words.c_str());
  cairo_fill(cairo());
  cairo_restore(cairo());
}

void Canvas::fitted_text(Point at, std::string_view words, TextStyle style, double room) {
  if (!touches(Rect{at.x - room, at.y, 2 * room, 0}.grown(2 * style.size))) return;
  std::string line = printable_line(words);
  if (const double width = text_width(line, style); width > room) {
    constexpr double kSmallestText = 8;
    const double smallest = std::min(style.size, std::max(kSmallestText, style.size * 0.45));
    const double fitting = style.size * room / width;
    style.size = std::max(fitting, smallest);
    if (fitting < smallest) {
      while (!line.empty() && text_width(line + "…", style) > room) drop_last_letter(line);
      line += "…";
    }
  }
  text(at, line, style);
}

void Canvas::finish() {
  cairo_surface_flush(cairo_get_target(cairo()));
  if (const cairo_status_t status = cairo_status(cairo()); status != CAIRO_STATUS_SUCCESS) {
    throw std::runtime_error(std::string("drawing failed: ") + cairo_status_to_string(status));
  }
}

void draw_on(Band& band, const std::function<void(Canvas&)>& draw) {
  for (int left = 0; left < band.width; left += kWidestCanvas) {
    Canvas canvas(band, left, std::min(kWidestCanvas, band.width - left));
    draw(canvas);
    canvas.finish();
  }
}

}  // namespace wildseed::render
