// The two functions that a `throw` calls, by the Itanium C++ ABI. The C++
// library for WebAssembly has neither.
#include "throwing.hpp"

#include "mistakes.hpp"

#include <array>
#include <cstddef>
#include <exception>
#include <stdexcept>
#include <string>
#include <typeinfo>

namespace {

// How the ABI describes a class that has one base.
struct DerivedType : std::type_info {
    const std::type_info* base;
};

bool is_standard(const std::type_info& type) {
    const std::string_view description = typeid(type).name();
    if (description.ends_with("__si_class_type_infoE")) {
        return is_standard(*static_cast<const DerivedType&>(type).base);
    }
    return type == typeid(std::exception);
}

} // namespace

// There is only ever one, and there must be room for it when memory is full.
extern "C" void* __cxa_allocate_exception(std::size_t /*size*/) noexcept {
    alignas(std::max_align_t) static std::array<std::byte, 4096> room;
    return room.data();
}

extern "C" void __cxa_throw(void* thrown, std::type_info* type,
                            void* (* /*destroy*/)(void*)) {
    if (*type == typeid(std::out_of_range)) {
        stop_at_mistake("index out of bounds"); // so that its line is named
    }
    if (is_standard(*type)) {
        end_with_exception(static_cast<std::exception*>(thrown)->what());
    }
    if (*type == typeid(std::string)) {
        end_with_exception(static_cast<std::string*>(thrown)->c_str());
    }
    end_with_exception(*type == typeid(const char*)
                           ? *static_cast<const char**>(thrown)
                           : "something that is not a std::exception");
}
