// Loaded into a learner's SFML program, so that a check can take it through
// its frames one at a time, however busy the computer is. The window, the keys
// and the drawing are real. Only the clock is ours.
//
// At each sf::Window::display, this writes the window's id as a line on the
// socket that PUPPET_SOCKET names, and obeys lines from it:
//
//   look WIDTH HEIGHT   send the frame's pixels: RGB, from the bottom row up
//   close               do as the window's close button does
//   pass NANOSECONDS    show the frame, move the clock on, and carry on
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <vector>

#include <dlfcn.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

constexpr long long second = 1'000'000'000;
long long now = 1'000'000 * second;
bool has_drawn = false;

// Other threads, such as the one that mixes sound, keep the true time.
bool is_game_thread() {
    return syscall(SYS_gettid) == getpid();
}

// These libraries are loaded already, and their headers may not be installed.
template <class Function>
Function* borrow(const char* library, const char* name) {
    return reinterpret_cast<Function*>(dlsym(dlopen(library, RTLD_LAZY), name));
}

unsigned long window_id() {
    return borrow<unsigned long()>("libGL.so.1", "glXGetCurrentDrawable")();
}

void send_pixels(int width, int height, std::FILE* out) {
    constexpr unsigned rgb = 0x1907;
    constexpr unsigned unsigned_byte = 0x1401;
    std::vector<char> pixels(std::size_t{3} * width * height);
    borrow<void(int, int, int, int, unsigned, unsigned, void*)>(
        "libGL.so.1", "glReadPixels")(0, 0, width, height, rgb, unsigned_byte,
                                      pixels.data());
    std::fwrite(pixels.data(), 1, pixels.size(), out);
}

// What a frame starts with is undefined, and is often black by luck.
void spoil_the_frame() {
    constexpr unsigned color_buffer = 0x4000;
    borrow<void(float, float, float, float)>("libGL.so.1",
                                             "glClearColor")(1, 0, 1, 1);
    borrow<void(unsigned)>("libGL.so.1", "glClear")(color_buffer);
}

void ask_to_close() {
    const char* const xlib = "libX11.so.6";
    void* display = borrow<void*()>("libGL.so.1", "glXGetCurrentDisplay")();
    auto* atom = borrow<long(void*, const char*, int)>(xlib, "XInternAtom");
    struct { // Xlib's XClientMessageEvent, with room for any XEvent.
        int type = 33;
        unsigned long serial = 0;
        int send_event = 1;
        void* display = nullptr;
        unsigned long window = window_id();
        long message_type = 0;
        int format = 32;
        long data[24] = {};
    } event;
    event.message_type = atom(display, "WM_PROTOCOLS", 0);
    event.data[0] = atom(display, "WM_DELETE_WINDOW", 0);
    borrow<int(void*, unsigned long, int, long, void*)>(xlib, "XSendEvent")(
        display, event.window, 0, 0, &event);
    borrow<int(void*, int)>(xlib, "XSync")(display, 0);
}

void obey() {
    static const char* const socket = std::getenv("PUPPET_SOCKET");
    static std::FILE* const in = fdopen(std::atoi(socket), "r");
    static std::FILE* const out = fdopen(std::atoi(socket), "w");
    std::fprintf(out, "%lu\n", window_id());
    char line[80];
    while (std::fflush(out) == 0 && std::fgets(line, sizeof line, in)) {
        int width = 0;
        int height = 0;
        long long nanoseconds = 0;
        if (std::sscanf(line, "look %d %d", &width, &height) == 2) {
            send_pixels(width, height, out);
        } else if (std::strcmp(line, "close\n") == 0) {
            ask_to_close();
        } else if (std::sscanf(line, "pass %lld", &nanoseconds) == 1) {
            now += nanoseconds;
            return;
        }
    }
    std::_Exit(1); // The check has gone.
}

} // namespace

namespace sf {

struct Window {
    void display();
};

void Window::display() {
    obey();
    has_drawn = true;
    void* const real = dlsym(RTLD_NEXT, "_ZN2sf6Window7displayEv");
    reinterpret_cast<void (*)(Window*)>(real)(this);
    spoil_the_frame();
}

} // namespace sf

// The C library's declarations name their parameters in its own way.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
    const bool tells_the_time = clock == CLOCK_MONOTONIC ||
                                clock == CLOCK_MONOTONIC_RAW ||
                                clock == CLOCK_REALTIME;
    if (!tells_the_time || !is_game_thread()) {
        return static_cast<int>(syscall(SYS_clock_gettime, clock, time));
    }
    now += 1000; // So a loop that waits for the clock comes to an end.
    *time = {static_cast<time_t>(now / second),
             static_cast<long>(now % second)};
    return 0;
}

// A frame limit need not be waited for.
extern "C" int nanosleep(const timespec* time, timespec* left) {
    if (has_drawn && is_game_thread()) {
        return 0;
    }
    return static_cast<int>(syscall(SYS_nanosleep, time, left));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
