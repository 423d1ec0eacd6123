#include <paddleball/core/canvas.hpp>
#include <paddleball/core/frame.hpp>

namespace paddleball {

void Canvas::ball(Vec2 position, Vec2 velocity, double radius, Color color) {
    frame_->items.emplace_back(drawn::Ball{position, velocity, radius, color});
}

void Canvas::paddle(const Box& box, Color color) {
    frame_->items.emplace_back(drawn::Paddle{box, color});
}

void Canvas::brick(const Box& box, Color color, int hits_left, int hits) {
    frame_->items.emplace_back(drawn::Brick{box, color, hits_left, hits});
}

void Canvas::wall(const Box& box, Color color) {
    frame_->items.emplace_back(drawn::Wall{box, color});
}

void Canvas::pickup(const Box& box, std::string_view name, Color color) {
    frame_->items.emplace_back(drawn::Pickup{box, std::string(name), color});
}

void Canvas::net() {
    frame_->items.emplace_back(drawn::Net{});
}

void Canvas::score(int left, int right) {
    frame_->items.emplace_back(drawn::Score{left, right});
}

void Canvas::counter(std::string_view name, int value) {
    frame_->items.emplace_back(drawn::Counter{std::string(name), value});
}

void Canvas::debug_counter(std::string_view name, int value) {
    frame_->items.emplace_back(drawn::Counter{std::string(name), value, true});
}

void Canvas::banner(std::string_view title, std::string_view subtitle) {
    frame_->items.emplace_back(
        drawn::Banner{std::string(title), std::string(subtitle)});
}

void Canvas::menu_item(std::string_view label, bool selected) {
    frame_->items.emplace_back(drawn::MenuItem{std::string(label), selected});
}

void Canvas::rectangle(const Box& box, Color color) {
    frame_->items.emplace_back(drawn::Rectangle{box, color});
}

void Canvas::circle(Vec2 center, double radius, Color color) {
    frame_->items.emplace_back(drawn::Circle{center, radius, color});
}

void Canvas::line(Vec2 from, Vec2 to, Color color, double width) {
    frame_->items.emplace_back(drawn::Line{from, to, color, width});
}

void Canvas::text(Vec2 center, std::string_view text, double height,
                  Color color) {
    frame_->items.emplace_back(
        drawn::Text{center, std::string(text), height, color});
}

} // namespace paddleball
