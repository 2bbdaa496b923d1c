package dev.plinth.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.felix.framework.Felix;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.wiring.FrameworkWiring;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running Felix, with storage of its own that goes when it closes. */
public final class Container implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Container.class);
    private static final Duration STOP_LIMIT = Duration.ofSeconds(10);

    private final Path storage;
    private final Framework framework;

    /** Takes framework properties, which replace those of {@link #defaults()}. */
    public Container(Map<String, String> properties) throws IOException {
        var configuration = new HashMap<String, Object>(defaults());
        storage = Files.createTempDirectory("plinth-felix-");
        configuration.put(Constants.FRAMEWORK_STORAGE, storage.toString());
        // Both print stack traces of failures that the kernel reports in a line.
        configuration.put("ds.log.enabled", String.valueOf(Logging.debug()));
        configuration.put("felix.log.logger", new FelixLog());
        configuration.putAll(properties);
        framework = new Felix(configuration);
    }

    /** The contents of cnf/framework.properties. */
    public static Map<String, String> defaults() throws IOException {
        var properties = new Properties();
        try (InputStream in = Container.class.getResourceAsStream("framework.properties")) {
            properties.load(in);
        }
        var result = new HashMap<String, String>();
        properties.forEach((key, value) -> result.put((String) key, (String) value));
        return result;
    }

    /** The bundles of an installation, in the order in which they start. */
    public static List<Path> shippedBundles(Path installation) throws IOException {
        try (Stream<Path> files = Files.list(installation.resolve("bundles"))) {
            return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
        }
    }

    /** Starts Felix and these bundles. One that cannot start is logged, and the rest go on. */
    public void start(List<Path> jars) throws BundleException {
        start(jars, Set.of());
    }

    /** Installs the omitted ones too, so that their settings are known. */
    void start(List<Path> jars, Set<String> omitted) throws BundleException {
        framework.start();
        var installed = new ArrayList<Bundle>();
        for (Path jar : jars) {
            try {
                installed.add(context().installBundle("reference:" + jar.toUri()));
            } catch (BundleException e) {
                LOG.error("{} is not a readable bundle", jar, e);
            }
        }
        installed.removeIf(
                bundle -> omitted.contains(Objects.toString(bundle.getSymbolicName(), "")));
        // Together, which is quicker. Starting one that has not resolved tells why.
        framework.adapt(FrameworkWiring.class).resolveBundles(installed);
        for (Bundle bundle : installed) {
            try {
                if (bundle.getHeaders("").get(Constants.FRAGMENT_HOST) == null) {
                    // Storage is not kept, so writing the state there is a waste.
                    bundle.start(Bundle.START_TRANSIENT);
                }
            } catch (BundleException e) {
                LOG.error("{} cannot start", bundle.getSymbolicName(), e);
            }
        }
    }

    public BundleContext context() {
        return framework.getBundleContext();
    }

    /** The service that plays a part in the process's life, by its property plinth.role. */
    <T> Optional<T> role(String role, Class<T> type) {
        BundleContext context = framework.getBundleContext();
        if (context == null) {
            return Optional.empty();
        }
        try {
            return context.getServiceReferences(type, "(plinth.role=" + role + ")").stream()
                    .max(Comparator.naturalOrder())
                    .map(context::getService);
        } catch (InvalidSyntaxException e) {
            throw new IllegalArgumentException(role, e);
        }
    }

    @Override
    public void close() {
        try {
            framework.stop();
            framework.waitForStop(STOP_LIMIT.toMillis());
        } catch (BundleException e) {
            LOG.warn("Felix did not stop", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        deleteStorage();
    }

    /** Safe on any thread, and while Felix runs: a halting process cannot wait for it. */
    synchronized void deleteStorage() {
        try {
            Folders.delete(storage);
        } catch (IOException | UncheckedIOException e) {
            LOG.debug("{} was not deleted", storage, e);
        }
    }

    /** Keeps Felix's messages off standard output. */
    private static final class FelixLog extends org.apache.felix.framework.Logger {
        @Override
        protected void doLog(int level, String message, @Nullable Throwable cause) {
            LOG.debug("Felix: {}", message, cause);
        }
    }
}
