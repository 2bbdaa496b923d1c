package dev.plinth.physx;

import dev.plinth.api.physics.Physics;
import dev.plinth.api.physics.PhysicsScene;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import physx.PxTopLevelFunctions;
import physx.common.PxDefaultAllocator;
import physx.common.PxErrorCallbackImpl;

/** Starts PhysX when the first question is asked. */
@Component
public final class PhysX implements Physics {
    private static final String LIBRARY_FOLDER = "physxjni.nativeLibLocation";

    private final BundleContext context;

    @Activate
    public PhysX(BundleContext context) {
        this.context = context;
    }

    @Override
    public PhysicsScene open() {
        // The default is one folder for every process and user of the machine.
        System.getProperties().putIfAbsent(LIBRARY_FOLDER, context.getDataFile("lib").getPath());
        found();
        return new PhysXScene();
    }

    /** A process has one foundation, which outlives this bundle; PhysX refuses to make a second. */
    @SuppressWarnings("LockOnNonEnclosingClassLiteral") // All versions of the bundle share it.
    static void found() {
        synchronized (PxTopLevelFunctions.class) {
            var allocator = new PxDefaultAllocator();
            PxErrorCallbackImpl errors = silence();
            int version = PxTopLevelFunctions.getPHYSICS_VERSION();
            if (PxTopLevelFunctions.CreateFoundation(version, allocator, errors) == null) {
                errors.destroy();
                allocator.destroy();
            }
        }
    }

    /** The default callback writes to standard output, and a subclass would pin this bundle. */
    private static PxErrorCallbackImpl silence() {
        try {
            var constructor = PxErrorCallbackImpl.class.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("PhysX has no error callback", e);
        }
    }
}
