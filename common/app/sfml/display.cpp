#include "display.hpp"

#if defined(_WIN32) || defined(__APPLE__)

// These systems have no display server that could be missing.
std::string paddleball::display_problem() {
    return {};
}

#else

#include <cstdlib>
#include <dlfcn.h>

namespace {

// SFML has already loaded Xlib. Borrowing two functions from it saves every
// learner from installing its headers.
template <class Function>
Function* from_xlib(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_DEFAULT, name));
}

} // namespace

std::string paddleball::display_problem() {
    auto* const open = from_xlib<void*(const char*)>("XOpenDisplay");
    auto* const has_extension =
        from_xlib<int(void*, const char*, int*, int*, int*)>("XQueryExtension");
    if (open == nullptr || has_extension == nullptr) {
        return {}; // This SFML was built for something other than X11.
    }
    const char* name = std::getenv("DISPLAY");
    if (name == nullptr || *name == '\0') {
        return "there is no display for a window (DISPLAY is not set)";
    }
    // Never closed: an X server resets itself when its last client leaves.
    static void* const display = open(name);
    if (display == nullptr) {
        return "cannot open the display '" + std::string(name) + "'";
    }
    int unused = 0;
    if (has_extension(display, "GLX", &unused, &unused, &unused) == 0) {
        return "the display '" + std::string(name) + "' has no OpenGL";
    }
    return {};
}

#endif
