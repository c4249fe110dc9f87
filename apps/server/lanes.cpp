#include "server/lanes.h"

#include <algorithm>

#include "engine/map_tiles.h"

namespace wildseed::server {
namespace {

using namespace std::chrono_literals;

constexpr double kQuickSeconds = 0.4;
constexpr auto kPresenceInterval = 50ms;

class ProvedLong : public std::exception {};

}  // namespace

Lease Lane::enter(const Client& client) {
  std::unique_lock lock(mutex_);
  const auto refusal = [&] { return HttpError(rules_.refusal, std::string(rules_.excuse)); };
  if (running_ + queue_.size() >= rules_.running + rules_.waiting) throw refusal();

  queue_.push_back(&client);
  const auto is_turn = [&] { return queue_.front() == &client && running_ < rules_.running; };
  const auto deadline = std::chrono::steady_clock::now() + rules_.patience;
  while (!changed_.wait_for(lock, kPresenceInterval, is_turn) && std::chrono::steady_clock::now() < deadline &&
         !client.has_left()) {
  }
  const bool is_admitted = is_turn();
  std::erase(queue_, &client);
  changed_.notify_all();
  if (!is_admitted) throw refusal();

  ++running_;
  lock.unlock();
  return {this, [](Lane* lane) {
            const std::lock_guard leaving(lane->mutex_);
            --lane->running_;
            lane->changed_.notify_all();
          }};
}

int Lane::running() const {
  const std::lock_guard lock(mutex_);
  return running_;
}

Lanes::Lanes(int threads)
    : quick({std::clamp(threads, 2, 8), 64, 2s, Status::busy, "the server is busy; try again in a moment"}),
      slow({1, 4, 3s, Status::busy, "the server is busy with another long request; try again in a moment"}),
      // A short wait lets a page replace its own stream, whose end the server has yet to notice.
      searches({2, 1, 1s, Status::too_many, "two searches are running already; stop one, or wait for it to end"}),
      simulations({4, 1, 1s, Status::too_many, "four simulations are running already; close one, or try again later"}),
      threads_(threads) {}

void Lanes::run(const Client& client, const std::function<void(const Workers&)>& job) {
  try {
    const Lease place = quick.enter(client);
    const double limit = thread_seconds() + kQuickSeconds;
    job({1, [&](size_t /*done*/, size_t /*total*/) {
           check_presence(client);
           if (thread_seconds() > limit) throw ProvedLong();
         }});
  } catch (const ProvedLong&) {
    const Lease place = slow.enter(client);
    job(workers_for(client));
  }
}

Workers Lanes::workers_for(const Client& client) const {
  return {threads_, [&client](size_t /*done*/, size_t /*total*/) { check_presence(client); }};
}

}  // namespace wildseed::server
