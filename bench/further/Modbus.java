/** A field-bus slave: a state machine takes frames byte by byte and checks a bitwise CRC. */
class Modbus {
    enum State { ADDRESS, FUNCTION, LENGTH, DATA, CRC_LOW, CRC_HIGH }

    private static final short[] registers = new short[64];
    private static final byte[] data = new byte[16];
    private static State state;
    private static int crc, function, length, received, accepted;

    static int crc(int crc, int octet) {
        crc ^= octet;
        for (int bit = 0; bit < 8; bit++) {
            if ((crc & 1) != 0) {
                crc = crc >> 1 ^ 0xa001;
            } else {
                crc >>= 1;
            }
        }
        return crc;
    }

    static void carryOut() {
        for (int i = 1; i + 1 < length; i += 2) {
            int register = (data[0] + i) & 63, value = data[i] << 8 | data[i + 1] & 0xff;
            registers[register] = (short) (function == 6 ? value : registers[register] ^ value);
        }
        accepted++;
    }

    static void receive(int octet) {
        crc = crc(state == State.ADDRESS ? 0xffff : crc, octet);
        switch (state) {
            case ADDRESS -> state = octet == 17 ? State.FUNCTION : State.ADDRESS;
            case FUNCTION -> {
                function = octet;
                state = State.LENGTH;
            }
            case LENGTH -> {
                length = octet;
                received = 0;
                state = State.DATA;
            }
            case DATA -> {
                data[received++] = (byte) octet;
                if (received == length) state = State.CRC_LOW;
            }
            case CRC_LOW -> state = State.CRC_HIGH;
            case CRC_HIGH -> {
                if (crc == 0) carryOut();
                state = State.ADDRESS;
            }
        }
    }

    static int run() {
        state = State.ADDRESS;
        accepted = 0;
        for (int i = 0; i < registers.length; i++) registers[i] = 0;
        for (int frame = 0; frame < 50; frame++) {
            int size = 3 + frame % 9, check = 0xffff;
            for (int i = 0; i < size + 3; i++) {
                int octet = i == 0 ? 17 : i == 1 ? 5 + frame % 2 : i == 2 ? size : frame * i * 37 & 0xff;
                check = crc(check, octet);
                receive(octet);
            }
            receive(check & 0xff);
            receive(check >> 8);
        }
        int sum = accepted;
        for (short register : registers) sum = sum * 31 + register;
        return sum;
    }
}
