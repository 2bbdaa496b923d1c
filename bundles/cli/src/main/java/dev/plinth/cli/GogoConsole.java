package dev.plinth.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.CommandSession;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Felix's shell, on standard input. Its bundles are installed only for a run that asks for it. */
final class GogoConsole {
    private static final Logger LOG = LoggerFactory.getLogger(GogoConsole.class);

    private GogoConsole() {}

    /** Starts the bundles in a folder, and returns what runs the shell until its input ends. */
    static Runnable start(BundleContext context, Path folder) {
        // Gogo replaces these with streams that lead back into its own sessions.
        InputStream in = System.in;
        PrintStream out = System.out;
        PrintStream err = System.err;
        try (Stream<Path> jars = Files.list(folder)) {
            var installed = new ArrayList<Bundle>();
            for (Path jar : jars.sorted().toList()) {
                installed.add(context.installBundle("reference:" + jar.toUri()));
            }
            Path home = context.getDataFile("gogo").toPath();
            // Otherwise Gogo runs a profile from the working folder, and starts a shell of its own
            // that stops Felix under the running command.
            System.setProperty("gosh.home", home.toString());
            System.setProperty("gosh.args", "--nointeractive");
            for (Bundle bundle : installed) {
                unpackProfile(bundle, home.resolve("etc"));
                bundle.start();
            }
        } catch (IOException | BundleException e) {
            throw new UsageException("--console: Gogo did not start: " + e);
        }
        return () -> converse(context, in, out, err);
    }

    /** Gogo cannot read these from its own jar, since Felix's URL handlers are off. */
    private static void unpackProfile(Bundle bundle, Path folder) throws IOException {
        for (String name : List.of("gosh_profile", "motd")) {
            URL entry = bundle.getEntry(name);
            if (entry != null) {
                try (InputStream content = entry.openStream()) {
                    Files.copy(content, Files.createDirectories(folder).resolve(name));
                }
            }
        }
    }

    private static void converse(
            BundleContext context, InputStream in, PrintStream out, PrintStream err) {
        CommandProcessor processor =
                context.getService(context.getServiceReference(CommandProcessor.class));
        // Closing a session would close the process's streams.
        CommandSession session = processor.createSession(in, out, err);
        try {
            session.execute("gosh --login --noshutdown");
        } catch (Exception e) {
            LOG.error("The console failed", e);
        }
    }
}
