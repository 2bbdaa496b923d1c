package dev.plinth.v8;

import com.caoccao.javet.enums.JSRuntimeType;
import com.caoccao.javet.exceptions.JavetException;
import com.caoccao.javet.interop.V8Host;
import com.caoccao.javet.interop.loader.JavetLibLoader;
import com.caoccao.javet.interop.loader.JavetLibLoadingListener;
import com.caoccao.javet.interop.options.V8Flags;
import com.caoccao.javet.interop.options.V8RuntimeOptions;
import dev.plinth.api.script.ScriptLimits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Loads V8, once for the process. Javet outlives this bundle, so it is left no class of it. */
final class NativeLibrary {
    private static final Logger LOG = LoggerFactory.getLogger(NativeLibrary.class);

    private static final List<String> COLLECTOR_FLAGS =
            List.of(
                    // No heap can then grow far between two young collections, which is when
                    // HeapLimit looks.
                    "--no-allocation-site-pretenuring",
                    // The SDK drops 200 kB of buffers in an idle tick, and only a collection frees
                    // them. Waiting for a full young generation would cost a scene 13 MB.
                    "--minor-gc-task-trigger=15",
                    // For collections that small, waking a helper costs more than the work.
                    "--no-parallel-scavenge",
                    "--no-concurrent-array-buffer-sweeping");

    private NativeLibrary() {}

    static V8Host load(Path cacheFolder, ScriptLimits limits) throws JavetException {
        V8Flags flags = V8RuntimeOptions.V8_FLAGS;
        synchronized (flags) {
            // Loading seals them.
            if (flags.isSealed()) {
                return V8Host.getV8Instance();
            }
            // Scenes may be sloppy-mode code.
            flags.setUseStrict(false).setCustomFlags(String.join(" ", COLLECTOR_FLAGS));
            flags.setMaxOldSpaceSize(HeapLimit.backstopMib(limits.heapBytes()));
            try {
                useCopyIn(cacheFolder.resolve("v8"));
            } catch (IOException e) {
                LOG.debug(
                        "V8 is unpacked in the temporary folder, as the cache cannot be written",
                        e);
            }
            // Javet starts threads, which inherit the context class loader.
            Thread thread = Thread.currentThread();
            ClassLoader loader = thread.getContextClassLoader();
            thread.setContextClassLoader(V8Host.class.getClassLoader());
            try {
                return V8Host.getV8Instance();
            } finally {
                thread.setContextClassLoader(loader);
            }
        }
    }

    /** Left to itself, Javet unpacks 40 MB for each process and leaves them behind. */
    private static void useCopyIn(Path folder) throws IOException, JavetException {
        var packed = new JavetLibLoader(JSRuntimeType.V8);
        Path library = folder.resolve(packed.getLibFileName());
        if (!Files.exists(library)) {
            // Another process may be doing the same.
            Path partial = Files.createTempFile(Files.createDirectories(folder), "unpacking", null);
            try (InputStream in =
                    JavetLibLoader.class.getResourceAsStream(packed.getResourceFileName())) {
                Files.copy(in, partial, StandardCopyOption.REPLACE_EXISTING);
                Files.move(partial, library, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        }
        System.setProperty(
                JavetLibLoadingListener.PROPERTY_KEY_JAVET_LIB_LOADING_TYPE,
                JavetLibLoadingListener.JAVET_LIB_LOADING_TYPE_CUSTOM);
        System.setProperty(
                JavetLibLoadingListener.PROPERTY_KEY_JAVET_LIB_LOADING_PATH, folder.toString());
        JavetLibLoader.setLibLoadingListener(new JavetLibLoadingListener());
    }
}
