package dev.plinth.bench;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import decentraland.sdk.components.common.AvatarMaskOuterClass.AvatarMask;
import dev.plinth.api.asset.PngEncoder;
import dev.plinth.api.asset.Size;
import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.render.Display;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.render.Renderer;
import dev.plinth.api.render.View;
import dev.plinth.it.Puppets;
import dev.plinth.it.avatars.Boutique;
import dev.plinth.it.avatars.Dummies;
import dev.plinth.it.avatars.Dummies.Scrap;
import dev.plinth.testkit.TestEngine;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * What 100 animated avatars add to the frame thread's time, drawing included: players in our own
 * avatar, and players in wearables. All are in view, and near enough to show their names.
 */
final class AvatarsBenchmark {
    private static final int AVATARS = 100;
    private static final double MOST_MILLIS = 4;
    private static final int WARM_UP_FRAMES = 1200;
    private static final int SHORT_WARM_UP_FRAMES = 50;
    private static final int FRAMES = 150;
    private static final int CHOICES = 25;
    private static final List<String> CATEGORIES =
            List.of("upper_body", "lower_body", "feet", "hair", "hat", "eyewear");
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private AvatarsBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        if (arguments.length == 0) {
            System.exit(ChildJvm.withoutRasterising(AvatarsBenchmark.class, "measure"));
        }
        double worst = 0;
        try (var engine = TestEngine.builder().set("renderer.quality", "ultra").start();
                var boutique = new Boutique(engine.service(PngEncoder.class));
                Display display = engine.service(Renderer.class).openOffscreen(new Size(64, 36))) {
            new Puppets(engine).running(engine.load(boutique.scene(engine)));
            stock(boutique);
            engine.space().camera().position().set(8, 6, -6);
            engine.space().camera().lookAt(new Vector3d(8, 0, 7));
            double empty = measure(engine, display, List.of(), WARM_UP_FRAMES);
            System.out.printf("A frame with nobody in it: %.2f ms of CPU%n", empty);
            // The wearables have few vertices, so a software driver gets through their warm-up
            // soon.
            for (boolean dressed : List.of(true, false)) {
                List<Avatar> crowd =
                        IntStream.range(0, AVATARS).mapToObj(i -> player(i, dressed)).toList();
                crowd.forEach(Crowd.of(engine.space())::add);
                int warmUp = dressed ? WARM_UP_FRAMES : SHORT_WARM_UP_FRAMES;
                double added = measure(engine, display, crowd, warmUp) - empty;
                int[] meshes = {0};
                ((View) engine.space()).forEachDrawable((_, _, _, _) -> meshes[0]++);
                if (meshes[0] != AVATARS * (dressed ? 16 : 6)) {
                    throw new IllegalStateException(
                            meshes[0] + " meshes were drawn: " + engine.processLog());
                }
                System.out.printf(
                        "%d avatars %s, %d meshes: %.2f ms more (target %.0f)%n",
                        AVATARS,
                        dressed ? "in wearables" : "of our own",
                        meshes[0],
                        added,
                        MOST_MILLIS);
                worst = Math.max(worst, added);
                crowd.forEach(Crowd.of(engine.space())::remove);
            }
        }
        System.exit(worst <= MOST_MILLIS ? 0 : 1);
    }

    /** Each has two meshes, of which one follows one of the skeleton's last bones. */
    private static void stock(Boutique boutique) {
        for (String category : CATEGORIES) {
            for (int choice = 0; choice < CHOICES; choice++) {
                String name = category + choice;
                boutique.wearable(
                        Boutique.BASE + name,
                        category,
                        "",
                        new Scrap(name, "Skin", Dummies.FINGER),
                        new Scrap(name + " trim", "", Dummies.HEAD));
            }
        }
    }

    private static Avatar player(int number, boolean dressed) {
        UserData.Builder user = Profile.unknown("0x%040x".formatted(number)).user().toBuilder();
        var random = new Random(31L * number);
        if (dressed) {
            user.getAvatarBuilder()
                    .setBodyShape(Boutique.FEMALE)
                    .setEyeColor("#%06x".formatted(random.nextInt(1 << 24)))
                    .addAllWearables(
                            CATEGORIES.stream()
                                    .map(
                                            category ->
                                                    Boutique.BASE
                                                            + category
                                                            + random.nextInt(CHOICES))
                                    .toList());
        }
        return new Avatar(Profile.of(user.build()));
    }

    /** The median of the frame thread's CPU time, which leaves out its waits. */
    private static double measure(
            TestEngine engine, Display display, List<Avatar> crowd, int warmUp)
            throws RenderException {
        double[] millis = new double[FRAMES];
        for (int frame = -warmUp; frame < FRAMES; frame++) {
            for (int i = 0; i < crowd.size(); i++) {
                move(crowd.get(i), i, frame);
            }
            long start = THREADS.getCurrentThreadCpuTime();
            engine.step(1);
            display.draw((View) engine.space());
            millis[Math.max(0, frame)] = (THREADS.getCurrentThreadCpuTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        return millis[FRAMES / 2];
    }

    /**
     * A quarter dance on the spot. The rest go round between a walk and a run, and some wave as
     * they do.
     */
    private static void move(Avatar avatar, int number, int frame) {
        boolean dances = number % 4 == 0;
        double radius = 2 + 5.0 * number / AVATARS;
        double speed = dances ? 0 : 2.8;
        double angle = number + frame * speed / 30 / radius;
        avatar.pose().position().set(8 + radius * Math.cos(angle), 0, 8 + radius * Math.sin(angle));
        avatar.pose().rotation().rotationY((float) -angle);
        avatar.velocity().set(-Math.sin(angle) * speed, 0, Math.cos(angle) * speed);
        if (number % 4 < 2 && avatar.emoting().playing().isEmpty()) {
            avatar.emoting()
                    .start(
                            dances ? "dance" : "wave",
                            false,
                            dances ? Optional.empty() : Optional.of(AvatarMask.AM_UPPER_BODY));
        }
    }
}
