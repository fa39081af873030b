import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** As it starts, SLF4J counts its bindings and looks for a file of settings. */
public class Slf4j {
    public static void main(String[] args) {
        Logger logger = LoggerFactory.getLogger(Slf4j.class);
        logger.info("{} of {}", 1, 2);
        System.out.println(logger.isDebugEnabled());
    }
}
