package dev.plinth.livekit;

import dev.onvoid.webrtc.RTCDataChannel;
import dev.onvoid.webrtc.RTCDataChannelObserver;
import dev.onvoid.webrtc.internal.NativeLoader;
import dev.onvoid.webrtc.internal.NativeObject;
import dev.onvoid.webrtc.internal.RefCounted;
import dev.onvoid.webrtc.internal.RefCountedObject;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Loads webrtc-java, and makes up for what it never frees. */
final class Natives {
    /** What its Linux library links, beyond libc, and the Debian package of each. */
    private static final Map<String, String> LINKED =
            Map.ofEntries(
                    Map.entry("libpulse.so.0", "libpulse0"),
                    Map.entry("libudev.so.1", "libudev1"),
                    Map.entry("libdbus-1.so.3", "libdbus-1-3"),
                    Map.entry("libgio-2.0.so.0", "libglib2.0-0"),
                    Map.entry("libgbm.so.1", "libgbm1"),
                    Map.entry("libdrm.so.2", "libdrm2"),
                    Map.entry("libX11.so.6", "libx11-6"),
                    Map.entry("libXcomposite.so.1", "libxcomposite1"),
                    Map.entry("libXdamage.so.1", "libxdamage1"),
                    Map.entry("libXext.so.6", "libxext6"),
                    Map.entry("libXfixes.so.3", "libxfixes3"),
                    Map.entry("libXrandr.so.2", "libxrandr2"),
                    Map.entry("libXtst.so.6", "libxtst6"));

    private Natives() {}

    /**
     * Call it before any class of webrtc-java is used, since one that fails to load stays failed.
     */
    @SuppressWarnings("LockOnNonEnclosingClassLiteral")
    static void load() throws IOException {
        if (System.getProperty("os.name").equals("Linux")) {
            List<String> missing =
                    LINKED.keySet().stream().filter(Natives::isMissing).sorted().toList();
            if (!missing.isEmpty()) {
                throw new IOException(
                        "WebRTC needs %s (on Debian: apt install %s)"
                                .formatted(
                                        String.join(", ", missing),
                                        missing.stream()
                                                .map(LINKED::get)
                                                .collect(Collectors.joining(" "))));
            }
        }
        try {
            // It is not thread-safe, and every version of this bundle shares it.
            synchronized (NativeLoader.class) {
                NativeLoader.loadLibrary("webrtc-java");
            }
        } catch (Exception | LinkageError e) {
            throw new IOException("WebRTC's native library did not load: " + e.getMessage(), e);
        }
    }

    private static boolean isMissing(String library) {
        try {
            var _ = SymbolLookup.libraryLookup(library, Arena.global());
            return false;
        } catch (IllegalArgumentException _) {
            return true;
        }
    }

    /**
     * The reference that a Java object holds to its native half, to be released once. webrtc-java
     * has no way to release a peer connection or a sender, which would keep two threads alive, and
     * its way for the rest throws unless the reference is the last.
     */
    static RefCounted referenceOf(NativeObject object) {
        try {
            Field handle = NativeObject.class.getDeclaredField("nativeHandle");
            handle.setAccessible(true);
            var reference = new RefCountedObject() {};
            handle.setLong(reference, handle.getLong(object));
            return reference;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("webrtc-java has changed", e);
        }
    }

    /**
     * Observes a channel until the result is run. Native code keeps an observer for ever, so it
     * gets one made of JDK classes, which then lets go of this bundle's class loader.
     */
    static Runnable observe(RTCDataChannel channel, InvocationHandler observer) {
        MethodHandle invoke;
        try {
            invoke =
                    MethodHandles.publicLookup()
                            .unreflect(
                                    InvocationHandler.class.getMethod(
                                            "invoke", Object.class, Method.class, Object[].class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
        var site = new MutableCallSite(invoke.bindTo(observer));
        channel.registerObserver(
                (RTCDataChannelObserver)
                        Proxy.newProxyInstance(
                                RTCDataChannelObserver.class.getClassLoader(),
                                new Class<?>[] {RTCDataChannelObserver.class},
                                MethodHandleProxies.asInterfaceInstance(
                                        InvocationHandler.class, site.dynamicInvoker())));
        return () -> {
            channel.unregisterObserver();
            site.setTarget(MethodHandles.empty(site.type()));
        };
    }
}
