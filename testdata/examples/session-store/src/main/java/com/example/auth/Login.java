package com.example.auth;

import java.util.UUID;

/** One sign-in, on one device. */
public record Login(UUID id, UUID userId, String device) {}
