package dev.plinth.api.physics;

import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * Where a ray or a moving capsule first touches a body.
 *
 * @param normal a unit vector that points away from the body
 * @param distance how far the ray or the capsule got
 */
public record Hit(Body body, Vector3dc point, Vector3fc normal, double distance) {}
