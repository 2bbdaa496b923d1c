package dev.plinth.kernel.swap;

import dev.plinth.kernel.extension.BrokenBundleException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;

/** What a jar's manifest says it is. */
record JarIdentity(String symbolicName, String version, boolean needsRestart) {
    private static final String SWAP_HEADER = "Plinth-Swap";

    static JarIdentity read(Path file) throws BrokenBundleException {
        try (var jar = new JarFile(file.toFile())) {
            Manifest manifest = jar.getManifest();
            Attributes headers = manifest == null ? new Attributes() : manifest.getMainAttributes();
            String name = headers.getValue(Constants.BUNDLE_SYMBOLICNAME);
            if (name == null) {
                throw new BrokenBundleException(
                        "it is no OSGi bundle: its manifest has no Bundle-SymbolicName");
            }
            if (headers.getValue(Constants.FRAGMENT_HOST) != null) {
                throw new BrokenBundleException(
                        "it is a fragment, and only whole bundles can be dropped in");
            }
            return new JarIdentity(
                    name.split(";", 2)[0].strip(),
                    Version.parseVersion(headers.getValue(Constants.BUNDLE_VERSION)).toString(),
                    saysRestart(headers.getValue(SWAP_HEADER)));
        } catch (IllegalArgumentException e) {
            throw new BrokenBundleException("its Bundle-Version is unreadable: " + e.getMessage());
        } catch (IOException e) {
            throw new BrokenBundleException(
                    "it is half written or no jar (" + e.getMessage() + ")");
        }
    }

    static boolean needsRestart(Bundle bundle) {
        return bundle.getBundleId() == Constants.SYSTEM_BUNDLE_ID
                || saysRestart(bundle.getHeaders("").get(SWAP_HEADER));
    }

    private static boolean saysRestart(@Nullable String header) {
        return header != null && header.strip().equalsIgnoreCase("restart");
    }
}
