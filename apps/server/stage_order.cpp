#include "server/stage_order.h"

namespace wildseed::server {

StageOrder read_order(const Request& request) {
  const auto number = [&](const char* key, int low, int high) {
    return request.has(key) ? std::optional(request.integer(key, low, high)) : std::nullopt;
  };
  StageOrder order = {.speed = number("speed", 0, StageOrder::kFastest), .hour = number("hour", 0, 23)};
  if (request.has("east") || request.has("south"))
    order.direction = {number("east", -1, 1).value_or(0), number("south", -1, 1).value_or(0)};
  if (request.has("x") || request.has("z")) order.goal = request.column();
  if (request.has("stride"))
    order.stride = static_cast<fauna::Stride>(1 + request.choice("stride", std::span(fauna::kStrideNames).subspan(1)));
  order.frees_weather = request.has("sky") && request.text("sky") == "natural";
  if (request.has("sky") && !order.frees_weather) {
    order.weather = {static_cast<Sky>(request.choice("sky", kSkyNames)),
                     static_cast<float>(number("temperature", -50, 60).value_or(15))};
  }
  constexpr std::array<std::string_view, 2> kNewcomers = {"boar", "badger"};
  if (request.has("add")) order.newcomers = kNewcomers.at(request.choice("add", kNewcomers));
  order.strikes = request.flag("hit");
  return order;
}

}  // namespace wildseed::server
