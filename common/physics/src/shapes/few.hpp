// A list that a function can return without allocating.
#pragma once

#include <algorithm>
#include <cstddef>
#include <new>
#include <vector>

namespace paddleball::detail {

// Like a std::vector of plain values, but up to `usual` of them are kept in
// the list itself. Only a longer list asks for memory.
template <class Item, std::size_t usual>
class Few {
public:
    Few() {} // NOLINT: `= default` would let Few{} spend time zeroing room_
    Few(const Few& other) { append(other); }
    Few& operator=(const Few& other) {
        if (this != &other) {
            truncate(0);
            append(other);
        }
        return *this;
    }

    Item* begin() { return many_.empty() ? room_.items : many_.data(); }
    Item* end() { return begin() + size_; }
    const Item* begin() const {
        return many_.empty() ? room_.items : many_.data();
    }
    const Item* end() const { return begin() + size_; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    void push_back(const Item& item) {
        if (many_.empty() && size_ < usual) {
            new (&room_.items[size_]) Item(item);
        } else {
            spill(item);
        }
        ++size_;
    }

    // Adds an item unless it is there already. True if it was not.
    bool insert(Item item) {
        const bool is_new = std::find(begin(), end(), item) == end();
        if (is_new) {
            push_back(item);
        }
        return is_new;
    }

    void append(const Few& other) {
        for (const Item& item : other) {
            push_back(item);
        }
    }

    // Keeps only the first `size` items.
    void truncate(std::size_t size) {
        size_ = size;
        while (many_.size() > size) {
            many_.pop_back();
        }
    }

    template <class Test>
    void erase_if(Test test) {
        truncate(std::remove_if(begin(), end(), test) - begin());
    }

    template <class Test>
    bool any(Test test) const {
        for (const Item& item : *this) {
            if (test(item)) {
                return true;
            }
        }
        return false;
    }

private:
    void spill(const Item& item) {
        if (many_.empty()) {
            many_.assign(room_.items, room_.items + usual);
        }
        many_.push_back(item);
    }

    std::size_t size_ = 0;
    std::vector<Item> many_; // Empty while the items fit in `room_`.
    union Room {
        Room() {} // NOLINT: a union's items are made only as they are needed
        Item items[usual];
    } room_;
};

} // namespace paddleball::detail
