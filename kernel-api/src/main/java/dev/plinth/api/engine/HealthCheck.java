package dev.plinth.api.engine;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * Extension point: something that {@code plinth doctor} tries. Each check runs in a process of its
 * own, so one that crashes the JVM or never returns is reported like any other failure. Each method
 * names its threads.
 */
@ConsumerType
public interface HealthCheck {
    /** One word in lower case, such as {@code vulkan}. Any thread. */
    String name();

    /** How to mend a check that fails, crashes or hangs, in a sentence or two. Any thread. */
    String remedy();

    /**
     * Does the real thing, on the main thread, with no session open.
     *
     * @throws Exception if the check fails; its message tells the user what went wrong
     */
    Finding examine() throws Exception;

    /**
     * What a check found that did not fail.
     *
     * @param detail one line, such as a device's name
     * @param advice empty if all is well. Otherwise the finding is a warning: Plinth runs, and this
     *     says how it could run better
     */
    record Finding(String detail, String advice) {
        /** A finding that needs no advice. */
        public static Finding ok(String detail) {
            return new Finding(detail, "");
        }
    }
}
