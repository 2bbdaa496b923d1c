package dev.plinth.kernel.swap;

import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.framework.wiring.FrameworkWiring;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What Felix 7.0.5 keeps of a retired bundle, and has no call to drop. */
final class FelixLeaks {
    private static final Logger LOG = LoggerFactory.getLogger(FelixLeaks.class);

    private FelixLeaks() {}

    /** It keeps a row for an uninstalled bundle that has used a service. */
    static void dropFromServiceRegistry(FrameworkWiring framework, Bundle bundle) {
        try {
            Object services = field(framework, "m_registry");
            for (String table : List.of("m_inUseMap", "m_regsMap")) {
                ((Map<?, ?>) field(services, table)).remove(bundle);
            }
        } catch (ReflectiveOperationException e) {
            LOG.debug("The framework keeps {}", bundle.getSymbolicName(), e);
        }
    }

    /**
     * A thread that loses the race to define a class can stay in that loader's table of locks. Even
     * when finished, it keeps its task, which may be a retired bundle's.
     */
    static void dropClassLocks(Bundle[] bundles) {
        for (Bundle bundle : bundles) {
            BundleWiring wiring = bundle.adapt(BundleWiring.class);
            ClassLoader loader = wiring == null ? null : wiring.getClassLoader();
            if (loader == null || bundle.getBundleId() == Constants.SYSTEM_BUNDLE_ID) {
                continue;
            }
            try {
                var locks = (Map<?, ?>) field(loader, "m_classLocks");
                for (Object name : List.copyOf(locks.keySet())) {
                    // A lock guards nothing once its class is defined, which this waits for.
                    var _ = loader.loadClass((String) name);
                    locks.remove(name);
                }
            } catch (ReflectiveOperationException | LinkageError e) {
                LOG.debug("{} keeps its class locks", bundle.getSymbolicName(), e);
            }
        }
    }

    private static Object field(Object owner, String name) throws ReflectiveOperationException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return Objects.requireNonNull(field.get(owner));
    }
}
