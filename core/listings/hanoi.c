#include <stdio.h>

void move(int disk, char src, char dst) {
    printf("disk %d: %c -> %c\n", disk, src, dst);
}

void hanoi(int n, char src, char dst, char via) {
    if (n == 0) {
        return;
    }
    hanoi(n - 1, src, via, dst);
    move(n, src, dst);
    hanoi(n - 1, via, dst, src);
}

int main(void) {
    hanoi(3, 'A', 'C', 'B');
    return 0;
}
