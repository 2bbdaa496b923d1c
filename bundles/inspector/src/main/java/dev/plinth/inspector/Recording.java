package dev.plinth.inspector;

import com.google.protobuf.ByteString;
import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.inspect.CrdtMessage;
import dev.plinth.api.inspect.Probe;
import dev.plinth.api.scene.Scene;
import java.util.List;
import java.util.Locale;

/** What has happened lately. It keeps scenes' ids and not the scenes, which may go. Thread-safe. */
final class Recording {
    private static final int LINES = 2000;
    private static final int MESSAGES = 10_000;
    private static final int LONGEST_VALUE = 4096;

    private final Journal<Line> console = new Journal<>(LINES);
    private final Journal<Sent> traffic = new Journal<>(MESSAGES);
    private final Timeline timeline = new Timeline();

    record Line(String scene, String sceneName, String kind, String text) {}

    /** A message, whose data is left out if it is long. */
    record Sent(String scene, long tick, Probe.Sender sender, CrdtMessage message, int bytes) {
        boolean whole() {
            return message.data().size() == bytes;
        }
    }

    void logged(Scene scene, SceneLog.Kind kind, String text) {
        console.add(
                new Line(
                        scene.definition().id(),
                        scene.definition().name(),
                        kind.name().toLowerCase(Locale.ROOT),
                        text));
    }

    void exchanged(Scene scene, Probe.Sender sender, List<CrdtMessage> messages) {
        long tick = scene.ticks();
        for (CrdtMessage message : messages) {
            int bytes = message.data().size();
            traffic.add(
                    new Sent(
                            scene.definition().id(),
                            tick,
                            sender,
                            bytes <= LONGEST_VALUE
                                    ? message
                                    : new CrdtMessage(
                                            message.kind(),
                                            message.entity(),
                                            message.component(),
                                            message.timestamp(),
                                            ByteString.EMPTY),
                            bytes));
        }
    }

    Journal<Line> console() {
        return console;
    }

    Journal<Sent> traffic() {
        return traffic;
    }

    Timeline timeline() {
        return timeline;
    }
}
