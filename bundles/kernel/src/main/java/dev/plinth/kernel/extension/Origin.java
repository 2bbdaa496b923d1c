package dev.plinth.kernel.extension;

import java.util.Comparator;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;

/**
 * Names a service without keeping its classes alive.
 *
 * @param bundle the symbolic name
 */
public record Origin(String bundle, long bundleId, long serviceId, int ranking) {
    /** The highest ranking first, and then the newest, so that a drop-in beats what was shipped. */
    static final Comparator<Origin> PREFERENCE =
            Comparator.comparingInt(Origin::ranking)
                    .thenComparingLong(Origin::bundleId)
                    .thenComparingLong(Origin::serviceId)
                    .reversed();

    static Origin of(ServiceReference<?> reference, Bundle bundle) {
        return new Origin(
                String.valueOf(bundle.getSymbolicName()),
                bundle.getBundleId(),
                (Long) reference.getProperty(Constants.SERVICE_ID),
                reference.getProperty(Constants.SERVICE_RANKING) instanceof Integer ranking
                        ? ranking
                        : 0);
    }
}
