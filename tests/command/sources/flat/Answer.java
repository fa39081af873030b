package school.homework;

class Answer {
    static int get() {
        return 42;
    }
}
