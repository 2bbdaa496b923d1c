package dev.plinth.component.particlesystem;

import decentraland.sdk.components.ParticleSystem.PBParticleSystem.PlaybackState;
import dev.plinth.api.quad.Particles;
import dev.plinth.api.render.Color;
import dev.plinth.api.space.Pose;
import dev.plinth.api.world.Transforms;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/**
 * One entity's particles. Births and deaths follow the frames, but motion and looks are worked out
 * only for a picture. The entity's scale counts for nothing, as in the Unity explorer.
 */
final class Emitter {
    private final int entity;
    private final SplittableRandom random;
    private final List<Mote> motes = new ArrayList<>();
    private final Vector3f position = new Vector3f();
    private final Vector3f formerPosition = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f acceleration = new Vector3f();
    private final Vector3f scratch = new Vector3f();
    private Recipe recipe;

    /** Seconds of play; NaN until the next frame starts it. */
    private double clock = Double.NaN;

    /** Where that frame sets the clock, if another version of the bundle has played before. */
    private double resumed = Double.NaN;

    private double owed;

    /** Seeded by the entity, so that a fixed step gives the same picture each time. */
    Emitter(int entity, Recipe recipe) {
        this.entity = entity;
        this.recipe = recipe;
        random = new SplittableRandom(entity);
    }

    Recipe recipe() {
        return recipe;
    }

    int count() {
        return motes.size();
    }

    /** About the most particles that it will have alive at once. */
    int demand() {
        return over() || recipe.playback == PlaybackState.PS_STOPPED
                ? motes.size()
                : (int) Math.min(recipe.maxParticles, recipe.schedule.most(recipe.lifetime));
    }

    /** Empty unless it has played. */
    OptionalDouble seconds() {
        double seconds = Double.isNaN(clock) ? resumed : clock;
        return Double.isNaN(seconds) ? OptionalDouble.empty() : OptionalDouble.of(seconds);
    }

    void resumeAt(double seconds) {
        resumed = seconds;
    }

    /** Living particles stay. A cycle that has run out starts again, as in the explorer. */
    void change(Recipe next) {
        move();
        boolean spent = over() && motes.isEmpty();
        if (spent || next.playback == PlaybackState.PS_STOPPED) {
            motes.clear();
            clock = Double.NaN;
        } else if (next.local != recipe.local) {
            Quaternionf back = rotation.conjugate(new Quaternionf());
            for (Mote mote : motes) {
                if (next.local) {
                    mote.position.sub(position).rotate(back);
                    mote.velocity.rotate(back);
                } else {
                    leave(mote, position);
                }
            }
        }
        resumed = Double.NaN;
        recipe = next;
    }

    /**
     * Runs one frame.
     *
     * @param share of its births that the scene's budget allows
     * @param room how many more particles the scene may have
     */
    void advance(double seconds, Transforms transforms, double share, int room) {
        formerPosition.set(position);
        transforms.matrix(entity).getTranslation(position);
        rotation.set(transforms.rotation(entity));
        boolean playing =
                recipe.playback != PlaybackState.PS_PAUSED
                        && recipe.playback != PlaybackState.PS_STOPPED;
        double start = clock;
        if (Double.isNaN(clock)) {
            if (!playing && Double.isNaN(resumed)) {
                return;
            }
            double warm = recipe.schedule.prewarms ? Schedule.CYCLE_SECONDS : 0;
            clock = Double.isNaN(resumed) ? warm : resumed;
            resumed = Double.NaN;
            formerPosition.set(position);
            start = 0;
        }
        clock += playing ? seconds : 0;
        int most = (int) Math.min(Math.ceil(recipe.maxParticles * share), motes.size() + room);
        motes.removeIf(mote -> clock - mote.born >= mote.lifetime);
        // Whatever was born earlier than this would be dead already.
        double from = Math.max(start, clock - recipe.lifetime);
        owed =
                recipe.schedule.run(
                        from,
                        clock,
                        share,
                        owed,
                        random,
                        time -> motes.size() < most && motes.add(bear(time, seconds)));
    }

    void show(Particles particles) {
        move();
        for (Mote mote : motes) {
            Particles.Particle particle = particles.add();
            float age = (float) (clock - mote.born);
            float progress = age / mote.lifetime;
            particle.position.set(mote.position);
            particle.heading.set(mote.velocity);
            if (recipe.local) {
                particle.position.rotate(rotation).add(position);
                particle.heading.rotate(rotation);
            }
            orient(particle, age);
            particle.size = Math.max(0, mote.size * recipe.growth.at(progress));
            Vector4f tint = recipe.fade.at(progress, particle.color).mul(mote.color);
            Color light = Color.ofSrgb(tint.x, tint.y, tint.z, tint.w);
            particle.color.set(light.r(), light.g(), light.b(), light.a());
            int tile =
                    Math.floorMod(
                            (long) (age * recipe.framesPerSecond), recipe.columns * recipe.rows);
            int row = tile / recipe.columns;
            particle.part
                    .set((float) (tile % recipe.columns), (float) row, 1, 1)
                    .div(
                            (float) recipe.columns,
                            (float) recipe.rows,
                            (float) recipe.columns,
                            (float) recipe.rows);
        }
    }

    /** Whether its only cycle has ended. */
    private boolean over() {
        return !recipe.schedule.loops && clock >= Schedule.CYCLE_SECONDS;
    }

    private void orient(Particles.Particle particle, float age) {
        Vector3f heading = particle.heading;
        if (!recipe.source.getFaceTravelDirection()) {
            heading.zero();
        }
        if (recipe.billboard) {
            particle.rotation.identity();
        } else if (heading.lengthSquared() > 0) {
            Pose.face(heading.x, heading.y, heading.z, particle.rotation);
        } else {
            particle.rotation.set(rotation);
        }
        Vector3f angles = recipe.turn.fma(age, recipe.spin, scratch);
        if (angles.lengthSquared() > 0) {
            // The explorer's billboards roll clockwise.
            particle.rotation.rotateYXZ(
                    angles.y, angles.x, recipe.billboard ? -angles.z : angles.z);
        }
    }

    private Mote bear(double time, double frameSeconds) {
        var mote = new Mote(time, recipe.lifetime, recipe.size.at(random.nextFloat()));
        recipe.color.at(random.nextFloat(), mote.color);
        Nozzle.aim(recipe.source, random, mote.position, mote.velocity);
        mote.velocity.mul(recipe.speed.at(random.nextFloat()));
        if (!recipe.local) {
            // From where the entity was at that moment, or a fast one would leave clumps.
            float back = frameSeconds > 0 ? (float) Math.min((clock - time) / frameSeconds, 1) : 0;
            leave(mote, position.lerp(formerPosition, back, scratch));
        }
        return mote;
    }

    /** Takes a particle from the entity's space to the scene's. */
    private void leave(Mote mote, Vector3fc from) {
        mote.position.rotate(rotation).add(from);
        mote.velocity.rotate(rotation);
    }

    private void move() {
        acceleration.set(recipe.acceleration);
        if (recipe.local) {
            rotation.transformInverse(acceleration);
        }
        for (Mote mote : motes) {
            mote.moveUntil(clock, acceleration, recipe);
        }
    }
}
