#include "text/text_file.hpp"

#include "text/unicode.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <sys/stat.h>

namespace paddleball::detail {

namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

[[noreturn]] void refuse_unreadable(std::string_view path) {
    const std::string reason = std::strerror(errno);
    refuse(path, "cannot be read: " + reason);
}

void check_size(std::uintmax_t bytes, std::string_view file,
                std::size_t max_bytes) {
    if (bytes > max_bytes) {
        const std::size_t kib = max_bytes / 1024;
        refuse(file, "is larger than the limit of " +
                         (kib < 1024 ? std::to_string(kib) + " KiB"
                                     : std::to_string(kib / 1024) + " MiB"));
    }
}

// UTF-16 usually starts with a byte-order mark. Without one it still shows,
// as both of our formats start with ASCII, which has a zero for its top byte.
std::string to_utf8(std::string_view bytes) {
    const bool big = bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0');
    const bool little = bytes.starts_with("\xFF\xFE") || bytes.find('\0') == 1;
    return big || little ? from_utf16(bytes, big) : std::string(bytes);
}

// Windows ends a line with CR and LF, and old Macs with CR alone.
void unify_line_ends(std::string& text) {
    std::size_t kept = 0;
    bool after_cr = false;
    for (const char c : text) {
        if (c != '\n' || !after_cr) {
            text[kept++] = c == '\r' ? '\n' : c;
        }
        after_cr = c == '\r';
    }
    text.resize(kept);
}

} // namespace

TextPosition position_of(std::string_view text, std::size_t offset) {
    TextPosition at;
    for (text = text.substr(0, offset); !text.empty(); ++at.column) {
        if (take_character(text) == '\n') {
            at = {at.line + 1, 0};
        }
    }
    return at;
}

void refuse(std::string_view file, const std::string& problem) {
    throw std::runtime_error(std::string(file) + ": " + problem);
}

void refuse(std::string_view file, TextPosition at,
            const std::string& problem) {
    refuse(std::string(file) + ':' + std::to_string(at.line) + ':' +
               std::to_string(at.column),
           problem);
}

std::string read_bytes(std::string_view path, std::size_t max_bytes) {
    const std::string name(path);
    const std::unique_ptr<std::FILE, CloseFile> file(
        std::fopen(name.c_str(), "rb"));
    if (!file) {
        refuse_unreadable(path);
    }
    std::string bytes;
    // A pipe or a device has no size, and is stopped by the check below.
    struct stat status {};
    if (stat(name.c_str(), &status) == 0 &&
        (status.st_mode & S_IFMT) == S_IFREG) {
        check_size(status.st_size, path, max_bytes);
        bytes.reserve(static_cast<std::size_t>(status.st_size));
    }
    std::array<char, 4096> block{};
    while (std::feof(file.get()) == 0) {
        const std::size_t count =
            std::fread(block.data(), 1, block.size(), file.get());
        if (std::ferror(file.get()) != 0) {
            refuse_unreadable(path); // A folder opens, and then fails here.
        }
        check_size(bytes.size() + count, path, max_bytes);
        bytes.append(block.data(), count);
    }
    return bytes;
}

std::string decode_text(std::string_view bytes, std::string_view file,
                        std::size_t max_bytes) {
    check_size(bytes.size(), file, max_bytes);
    std::string text = to_utf8(bytes);
    if (text.find('\0') != std::string::npos) {
        refuse(file, "is not a text file in UTF-8 or UTF-16, or is cut short");
    }
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    // An editor may add a second one to a file that had one already.
    std::size_t start = 0;
    while (text.compare(start, byte_order_mark.size(), byte_order_mark) == 0) {
        start += byte_order_mark.size();
    }
    text.erase(0, start);
    unify_line_ends(text);
    return text;
}

} // namespace paddleball::detail
