package dev.plinth.it.render;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.joml.Vector3d;

/** The scene render-board, and a camera to look at its exhibits with. */
final class Board {
    /** The side of an exhibit that the camera stands on. */
    enum Side {
        SOUTH(0, 0, -1),
        NORTH(0, 0, 1),
        WEST(-1, 0, 0),
        EAST(1, 0, 0),
        ABOVE(0, 1, 0),
        BELOW(0, -1, 0);

        private final int x;
        private final int y;
        private final int z;

        Side(int x, int y, int z) {
            this.x = x;
            this.y = y;
            this.z = z;
        }
    }

    private static final double DISTANCE = 2;
    private static final Size SIZE = new Size(128, 96);
    private static final double PIXELS_PER_METRE =
            SIZE.height() / (2 * DISTANCE * Math.tan(Math.toRadians(30)));

    private final TestEngine engine;
    private final TestScene scene;

    Board(TestEngine engine) {
        this.engine = engine;
        scene = engine.load("render-board");
        engine.stepUntil(() -> !scene.log().isEmpty());
        engine.step(2);
    }

    TestScene scene() {
        return scene;
    }

    Photo look(String exhibit) {
        return look(exhibit, Side.SOUTH);
    }

    /** From above, the picture's top is north; from below it is south. */
    Photo look(String exhibit, Side side) {
        Vector3d centre = centreOf(exhibit);
        engine.space().camera().position().set(side.x, side.y, side.z).mul(DISTANCE).add(centre);
        engine.space().camera().lookAt(centre);
        return photograph();
    }

    Photo photograph() {
        return new Photo(engine.capture(SIZE));
    }

    Vector3d centreOf(String exhibit) {
        String[] words =
                scene.log().stream()
                        .filter(line -> line.startsWith("exhibit " + exhibit + " "))
                        .findAny()
                        .orElseThrow()
                        .split(" ", -1);
        return new Vector3d(
                Double.parseDouble(words[2]),
                Double.parseDouble(words[3]),
                Double.parseDouble(words[4]));
    }

    /** A picture, measured in metres at the exhibit, rightwards and upwards from its centre. */
    record Photo(Image image) {
        Rgb at(double x, double y) {
            return Rgb.of(
                    image,
                    (int) (SIZE.width() / 2.0 + x * PIXELS_PER_METRE),
                    (int) (SIZE.height() / 2.0 - y * PIXELS_PER_METRE));
        }

        Rgb centre() {
            return at(0, 0);
        }

        Rgb left() {
            return at(-0.25, 0);
        }

        Rgb right() {
            return at(0.25, 0);
        }

        /** The initials of the colours along a level line. */
        String row(double y, double... xs) {
            return Arrays.stream(xs)
                    .mapToObj(x -> at(x, y).initial())
                    .collect(Collectors.joining());
        }

        /** The upper two quarters, then the lower two. The texture corners.png is "RG/BY". */
        String quarters() {
            return row(0.25, -0.25, 0.25) + "/" + row(-0.25, -0.25, 0.25);
        }
    }
}
