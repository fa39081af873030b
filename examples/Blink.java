import cortado.Pin;

/** Blinks an LED for five seconds. Each press of the first button moves on to the next LED. */
public class Blink {
    private static final int LEDS = 4;

    public static void main(String[] args) throws InterruptedException {
        Pin button = Pin.button(0);
        button.watch(Pin.Edge.RISING);

        int current = 0;
        for (int step = 0; step < 20; step++) {
            Pin led = Pin.led(current);
            led.set(step % 2 == 0);
            if (button.awaitEdge(250)) {
                led.set(false);
                current = (current + 1) % LEDS;
                System.out.println("Now blinking LED " + current);
            }
        }
    }
}
