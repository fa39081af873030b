/** Turns time stamps into dates and decimal digits, and reduces fractions: mostly division. */
class Calendar {
    static final int[] MONTH_DAYS = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

    static boolean isLeap(int year) {
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    static int date(long seconds) {
        int days = (int) (seconds / 86_400), year = 2000, month = 0;
        while (days >= (isLeap(year) ? 366 : 365)) days -= isLeap(year++) ? 366 : 365;
        while (true) {
            int length = MONTH_DAYS[month] + (month == 1 && isLeap(year) ? 1 : 0);
            if (days < length) return year * 10_000 + (month + 1) * 100 + days + 1;
            days -= length;
            month++;
        }
    }

    static int digits(int number, int base, char[] text) {
        int count = 0;
        do {
            text[count++] = (char) ('0' + number % base);
            number /= base;
        } while (number != 0);
        return count;
    }

    static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    static int run() {
        char[] text = new char[32];
        int sum = 0;
        for (int i = 1; i <= 150; i++) {
            int date = date(i * 4_567_891L);
            int count = digits(date, 7 + i % 4, text);
            sum = sum * 31 + text[count / 2] + date / gcd(date, i * 360);
        }
        return sum;
    }
}
