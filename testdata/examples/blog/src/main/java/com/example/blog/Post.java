package com.example.blog;

import java.util.UUID;

/** A post, and the version of it that an editor opened. */
public record Post(UUID id, String title, String body, int version) {}
