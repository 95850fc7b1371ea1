package com.example.dating;

import java.util.UUID;

/** A person as the deck shows them. */
public record Card(String region, UUID userId, String name, double score) {}
