package dev.plinth.api.physics;

import org.osgi.annotation.versioning.ConsumerType;

/** Extension point: a physics engine. The kernel fills a successor's scene from the worlds. */
@ConsumerType
public interface Physics {
    /** Called at the first question that needs an answer, so start nothing before. */
    PhysicsScene open();
}
