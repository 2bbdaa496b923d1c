package dev.plinth.it.launcher;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.ToIntFunction;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/** A command line that returns the status it is given, or never, in a bundle that never stops. */
public final class Stubborn implements BundleActivator {
    @Override
    public void start(BundleContext context) {
        new Thread(Stubborn::hang).start();
        Runtime.getRuntime().addShutdownHook(new Thread(Stubborn::hang));
        ToIntFunction<List<String>> main = Stubborn::command;
        Runnable interrupt = () -> System.out.println("asked to stop");
        context.registerService(
                ToIntFunction.class,
                main,
                FrameworkUtil.asDictionary(Map.of("plinth.role", "main")));
        context.registerService(
                Runnable.class,
                interrupt,
                FrameworkUtil.asDictionary(Map.of("plinth.role", "interrupt")));
    }

    @Override
    public void stop(BundleContext context) {
        hang();
    }

    private static int command(List<String> arguments) {
        if (arguments.isEmpty()) {
            System.out.println("waiting");
            hang();
        }
        return Integer.parseInt(arguments.getFirst());
    }

    private static void hang() {
        new Semaphore(0).acquireUninterruptibly();
    }
}
