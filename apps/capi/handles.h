#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string_view>

namespace wildseed::capi {

/// What a handle stands for. Each kind has a `kKind`, its name in messages.
class Object {
 public:
  Object() = default;
  virtual ~Object() = default;
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
};

// The table of handles is the one piece of global state in wildseed: nothing else could tell that a handle is stale.
uint64_t add_handle(std::shared_ptr<Object> object, std::string_view kind);
/// Both refuse a handle that is zero, destroyed or of another kind. The object lives on while a call holds it.
std::shared_ptr<Object> find_handle(uint64_t id, std::string_view kind);
void remove_handle(uint64_t id, std::string_view kind);

template <typename T, typename... Args>
uint64_t create(Args&&... args) {
  return add_handle(std::make_shared<T>(std::forward<Args>(args)...), T::kKind);
}

template <typename T>
std::shared_ptr<T> find(uint64_t id) {
  return std::static_pointer_cast<T>(find_handle(id, T::kKind));
}

/// An object that serves one call at a time.
class SerialObject : public Object {
 public:
  /// Refuses if it is serving another.
  void enter(std::string_view kind);
  void leave() { is_busy_.clear(std::memory_order_release); }

 private:
  std::atomic_flag is_busy_;
};

/// The use of a SerialObject for the length of a call.
template <typename T>
class Turn {
 public:
  explicit Turn(uint64_t id) : object_(find<T>(id)) { object_->enter(T::kKind); }
  ~Turn() { object_->leave(); }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;

  T* operator->() const { return object_.get(); }
  T& operator*() const { return *object_; }

 private:
  std::shared_ptr<T> object_;
};

}  // namespace wildseed::capi
