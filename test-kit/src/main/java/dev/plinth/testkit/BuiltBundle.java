package dev.plinth.testkit;

import aQute.bnd.osgi.Jar;
import java.io.ByteArrayOutputStream;
import java.io.File;

/** The bundle that a class on the test's class path belongs to. */
@SuppressWarnings("ArrayRecordComponent") // It is read once, and never compared.
record BuiltBundle(String symbolicName, byte[] jar) {
    /** Tests run before Maven packs the jar, so a folder of classes is packed here. */
    static BuiltBundle of(Class<?> member) throws Exception {
        var source = new File(member.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (var jar = new Jar(source)) {
            String symbolicName = jar.getBsn();
            if (symbolicName == null) {
                throw new IllegalArgumentException(
                        source + " has no bundle manifest. \"mvn process-classes\" writes it.");
            }
            var bytes = new ByteArrayOutputStream();
            jar.write(bytes);
            return new BuiltBundle(symbolicName, bytes.toByteArray());
        }
    }
}
