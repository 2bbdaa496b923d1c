package dev.plinth.kernel.inspect;

import com.google.protobuf.ByteString;
import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.inspect.CrdtMessage;
import dev.plinth.api.inspect.Instruments;
import dev.plinth.api.inspect.Probe;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import dev.plinth.kernel.crdt.Batches;
import dev.plinth.kernel.extension.Extension;
import dev.plinth.kernel.extension.Extensions;
import dev.plinth.kernel.extension.Faults;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells a session's probes what happens in it. With none attached it costs a read. Thread-safe. */
public final class Probes {
    private static final Logger LOG = LoggerFactory.getLogger(Probes.class);

    private final List<Extension<Probe>> attached = new CopyOnWriteArrayList<>();
    private final List<Extension<SceneLog>> logs = new CopyOnWriteArrayList<>();
    private List<Extension<Probe>> offered = List.of();
    private List<Extension<Object>> timed = List.of();

    /** Detaches the probes that are not among these, and offers the session to the new ones. */
    public void adopt(Extensions extensions, Instruments instruments) {
        List<Extension<Probe>> present = extensions.of(Probe.class);
        attached.stream().filter(probe -> !present.contains(probe)).forEach(this::detach);
        for (Extension<Probe> probe : present) {
            if (!offered.contains(probe)) {
                call(
                        probe,
                        service -> {
                            if (service.attach(instruments)) {
                                attached.add(probe);
                            }
                        });
            }
        }
        offered = present;
        logs.retainAll(extensions.of(SceneLog.class));
        extensions.of(SceneLog.class).stream()
                .filter(log -> !logs.contains(log))
                .forEach(logs::add);
        time(attached.isEmpty() ? List.of() : extensions.of(Object.class));
    }

    /** Detaches every probe. */
    public void close() {
        attached.forEach(this::detach);
        offered = List.of();
        logs.clear();
        time(List.of());
    }

    private void detach(Extension<Probe> probe) {
        attached.remove(probe);
        call(probe, Probe::detach);
    }

    private void time(List<Extension<Object>> extensions) {
        timed.forEach(extension -> extension.usage().setTimed(false));
        timed = extensions;
        timed.forEach(extension -> extension.usage().setTimed(true));
    }

    public boolean any() {
        return !attached.isEmpty();
    }

    public void exchanged(Scene scene, Probe.Sender sender, ByteString batch) {
        if (any() && !batch.isEmpty()) {
            List<CrdtMessage> messages = Batches.messagesOf(batch);
            tell(probe -> probe.exchanged(scene, sender, messages));
        }
    }

    /** Returns a log that writes to this one, to those of bundles, and to the probes. */
    public SceneLog overhear(SceneLog log) {
        return (scene, kind, text) -> {
            log.write(scene, kind, text);
            logs.forEach(other -> call(other, logs, service -> service.write(scene, kind, text)));
            tell(probe -> probe.logged(scene, kind, text));
        };
    }

    public void sceneWorked(Scene scene, long scriptNanos, long engineNanos) {
        if (any()) {
            tell(probe -> probe.sceneWorked(scene, scriptNanos, engineNanos));
        }
    }

    /** Frame thread only. */
    public void frameEnded(Frame frame) {
        if (any()) {
            var nanos = new HashMap<String, Long>();
            for (Extension<?> extension : timed) {
                long worked = extension.usage().takeNanos();
                if (worked > 0) {
                    nanos.merge(extension.origin().bundle(), worked, Long::sum);
                }
            }
            Map<String, Long> byBundle = Map.copyOf(nanos);
            tell(probe -> probe.frameEnded(frame, byBundle));
        }
    }

    private void tell(Consumer<Probe> news) {
        attached.forEach(probe -> call(probe, news));
    }

    private void call(Extension<Probe> probe, Consumer<Probe> action) {
        call(probe, attached, action);
    }

    private static <T> void call(Extension<T> probe, List<Extension<T>> among, Consumer<T> action) {
        probe.usage().enter();
        try {
            action.accept(probe.service());
        } catch (Throwable fault) {
            among.remove(probe);
            LOG.error(
                    "A probe of {} failed, and is off until it is swapped: {}",
                    probe.origin().bundle(),
                    Faults.describe(fault));
        } finally {
            probe.usage().leave();
        }
    }
}
