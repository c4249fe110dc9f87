#include "server/route.h"

namespace wildseed::server {
namespace {

Json schema_of(const Parameter& parameter) {
  constexpr std::array kTypes = {"string", "integer", "number", "boolean", "array"};
  return {{"type", kTypes.at(static_cast<size_t>(parameter.kind))}, {"description", parameter.meaning}};
}

Json query_description(const Route& route) {
  Json parameters = Json::array();
  for (const Parameter& parameter : route.parameters) {
    parameters.push_back({{"name", parameter.name},
                          {"in", "query"},
                          {"required", parameter.is_required},
                          {"schema", schema_of(parameter)}});
  }
  return parameters;
}

Json body_description(const Route& route) {
  Json schema = {{"type", "object"}};
  for (const Parameter& parameter : route.parameters) {
    schema["properties"][parameter.name] = schema_of(parameter);
    if (parameter.is_required) schema["required"].push_back(parameter.name);
  }
  return {{"required", true}, {"content", {{kJsonType, {{"schema", schema}}}}}};
}

Json responses_of(const Route& route) {
  Json responses;
  responses["200"] = {{"description", route.answer_type == kLinesType ? "One JSON object a line." : "The answer."},
                      {"content", {{route.answer_type, Json::object()}}}};
  const Json error = {{kJsonType, {{"schema", {{"$ref", "#/components/schemas/Error"}}}}}};
  for (const auto& [status, meaning] : {std::pair("400", "Bad input."),
                                        {"403", "The Host or Origin is not this server's."},
                                        {"413", "The body is over 1 MiB."},
                                        {"429", "Too many streams of this kind are open."},
                                        {"503", "The server is busy."}})
    responses[status] = {{"description", meaning}, {"content", error}};
  return responses;
}

Json description_of(const Routes& routes) {
  Json document = Json::parse(R"({
    "openapi": "3.1.0",
    "info": {"title": "wildseed", "description": "A Minecraft Java world from its seed."},
    "components": {"schemas": {"Error": {
      "type": "object", "required": ["error"], "properties": {"error": {"type": "string"}}}}}})");
  document["info"]["version"] = WILDSEED_VERSION;
  for (const Route& route : routes) {
    const bool is_get = route.method == Route::Method::get;
    Json& operation = document["paths"][route.path][is_get ? "get" : "post"];
    operation["summary"] = route.summary;
    operation[is_get ? "parameters" : "requestBody"] = is_get ? query_description(route) : body_description(route);
    operation["responses"] = responses_of(route);
  }
  return document;
}

}  // namespace

Routes all_routes() {
  Routes all;
  for (const Routes& more : {engine_routes(), map_routes(), lookup_routes(), search_routes(), wildlife_routes()})
    all.insert(all.end(), more.begin(), more.end());
  all.push_back({Route::Method::get, "/api/v1/openapi.json", kJsonType, "This description."});
  all.back().answer = [reply = Reply(description_of(all).dump(1))](const Call& /*call*/) { return reply; };
  return all;
}

}  // namespace wildseed::server
