# expect: pass
import pygame


def nearest_point(point, rect):
    return [*map(pygame.math.clamp, point, rect.min, rect.max)]
