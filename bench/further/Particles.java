/** Bounces particles in a box, with immutable vectors of floats. */
class Particles {
    record Vector(float x, float y) {
        Vector plus(Vector other) { return new Vector(x + other.x, y + other.y); }

        Vector minus(Vector other) { return new Vector(x - other.x, y - other.y); }

        Vector times(float factor) { return new Vector(x * factor, y * factor); }

        float length() { return (float) Math.sqrt(x * x + y * y); }
    }

    static final class Particle {
        Vector place, speed = new Vector(0, 0);
    }

    static int run() {
        Particle[] particles = new Particle[8];
        for (int i = 0; i < particles.length; i++) {
            particles[i] = new Particle();
            particles[i].place = new Vector(i * 1.5f, i * i % 7);
        }
        for (int time = 0; time < 8; time++) {
            for (Particle particle : particles) {
                for (Particle other : particles) {
                    Vector gap = other.place.minus(particle.place);
                    float distance = gap.length();
                    if (distance > 0.5f) particle.speed = particle.speed.plus(gap.times(0.1f / distance));
                }
            }
            for (Particle particle : particles) {
                particle.place = particle.place.plus(particle.speed);
                if (particle.place.y() < 0) particle.speed = particle.speed.times(-0.9f);
            }
        }
        return Float.floatToRawIntBits(particles[0].place.length());
    }
}
