#include <cstdio>

double x_after_a_bounce();

int main() {
    std::printf("%g\n", x_after_a_bounce());
}
