package dev.plinth.kernel.settings;

import dev.plinth.api.engine.SettingsException;
import java.io.IOException;
import java.util.Map;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceReference;
import org.osgi.service.cm.Configuration;
import org.osgi.service.cm.ConfigurationAdmin;
import org.osgi.util.tracker.ServiceTracker;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Hands the settings file's configurations to Configuration Admin as soon as that starts, which is
 * before Declarative Services does: no component ever runs without its configuration.
 */
public final class Configurations extends ServiceTracker<ConfigurationAdmin, ConfigurationAdmin> {
    private static final Logger LOG = LoggerFactory.getLogger(Configurations.class);
    private static final String ANY_BUNDLE = "?";

    private final LayeredSettings settings;

    public Configurations(BundleContext context, LayeredSettings settings) {
        super(context, ConfigurationAdmin.class, null);
        this.settings = settings;
    }

    @Override
    public ConfigurationAdmin addingService(ServiceReference<ConfigurationAdmin> reference) {
        ConfigurationAdmin admin = super.addingService(reference);
        try {
            settings.configurations().forEach((pid, values) -> publish(admin, pid, values));
        } catch (SettingsException e) {
            LOG.debug("The next reader of the settings reports this", e);
        }
        return admin;
    }

    private static void publish(ConfigurationAdmin admin, String pid, Map<String, Object> values) {
        String[] factoryAndName = pid.split("~", 2);
        try {
            Configuration configuration =
                    factoryAndName.length == 1
                            ? admin.getConfiguration(pid, ANY_BUNDLE)
                            : admin.getFactoryConfiguration(
                                    factoryAndName[0], factoryAndName[1], ANY_BUNDLE);
            configuration.update(FrameworkUtil.asDictionary(values));
        } catch (IOException | IllegalArgumentException e) {
            LOG.error("The configuration {} cannot be used", pid, e);
        }
    }
}
