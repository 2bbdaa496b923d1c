package dev.plinth.it.comms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Chat;
import dev.plinth.testkit.Shipped;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.Comparator;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleWiring;

/** Swaps a bundle while a stranger walks, and checks in each frame that nothing shows it. */
public final class SwapWatch {
    private static final double STRIDE = 0.01;

    /** A flood queues up in the server, which drops an older login's queue with that login. */
    private static final Duration PACE = Duration.ofMillis(10);

    private final Client client;
    private final Stranger walker;
    private final String name;
    private final Avatar avatar;
    private int steps;

    /** The walker stands at 4,0,4, in a room that carries scene messages. */
    public SwapWatch(Client client, Stranger walker, String name) {
        this.client = client;
        this.walker = walker;
        this.name = name;
        avatar = client.avatarOf(walker.address()).orElseThrow();
    }

    /** Swaps it for a copy and back, and checks that the copy's class loader is collected. */
    public void swap(String symbolicName) {
        String file = symbolicName + ".jar";
        across(() -> client.engine.dropIn(file, Shipped.jar(symbolicName)));
        WeakReference<ClassLoader> loader = loaderOf(symbolicName);
        across(() -> client.engine.takeOut(file));
        client.engine.stepUntil(
                () -> {
                    // Its link has some seconds to say goodbye.
                    LockSupport.parkNanos(Duration.ofMillis(300).toNanos());
                    System.gc();
                    return loader.refersTo(null);
                });
        assertThat(client.engine.processLog()).noneMatch(line -> line.contains("NoClassDefFound"));
        double goal = 4 + STRIDE * steps;
        client.engine.stepUntil(() -> Math.abs(avatar.pose().position().x - goal) < 0.1);
        assertThat(client.log(name + " enters")).hasSize(1);
        assertThat(client.log(name + " leaves")).isEmpty();
    }

    /** The walker numbered a scene message at each step. */
    public void assertEachMessageCameOnceAndInOrder() {
        String start = walker.address() + " says ";
        client.awaitLog(start + steps);
        assertThat(client.log(start))
                .isEqualTo(IntStream.rangeClosed(1, steps).mapToObj(step -> start + step).toList());
    }

    private void across(Runnable swap) {
        long logins = logins();
        walk();
        swap.run();
        client.engine.stepUntil(
                () -> {
                    walk();
                    return logins() > logins
                            && client.engine.await(client.engine.service(Chat.class).say("back"));
                });
        walk();
    }

    private void walk() {
        assertThat(client.avatarOf(walker.address())).containsSame(avatar);
        assertThat(avatar.pose().position().distance(4, 0, 4)).isLessThan(STRIDE * steps + 0.1);
        // A scene must not be left on foot, nor a room's allowance used up.
        if (steps < 300) {
            walker.moveTo(4 + STRIDE * ++steps, 0, 4);
            walker.emit(client.sceneId(), "say", "{'text':%d}".formatted(steps));
            LockSupport.parkNanos(PACE.toNanos());
        }
    }

    private long logins() {
        return walker.events().stream().filter(("joined " + client.address())::equals).count();
    }

    private WeakReference<ClassLoader> loaderOf(String symbolicName) {
        return new WeakReference<>(
                Stream.of(client.engine.context().getBundles())
                        .filter(
                                bundle ->
                                        symbolicName.equals(bundle.getSymbolicName())
                                                && bundle.getState() == Bundle.ACTIVE)
                        .max(Comparator.comparingLong(Bundle::getBundleId))
                        .orElseThrow()
                        .adapt(BundleWiring.class)
                        .getClassLoader());
    }
}
