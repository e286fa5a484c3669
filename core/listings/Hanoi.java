public class Hanoi {
    static void hanoi(int n, char src, char dst, char via) {
        if (n == 0) {
            return;
        }
        hanoi(n - 1, src, via, dst);
        move(n, src, dst);
        hanoi(n - 1, via, dst, src);
    }

    static void move(int disk, char src, char dst) {
        System.out.println("disk " + disk + ": " + src + " -> " + dst);
    }

    public static void main(String[] args) {
        hanoi(3, 'A', 'C', 'B');
    }
}
