"""How common frameworks spell calls and answers by default."""

from tests.generated.styles.django import Django
from tests.generated.styles.enveloped import Enveloped
from tests.generated.styles.fastapi import FastApi
from tests.generated.styles.jsonapi import JsonApi
from tests.generated.styles.laravel import Laravel
from tests.generated.styles.postgrest import PostgRest
from tests.generated.styles.rails import Rails
from tests.generated.styles.spring import Spring
from tests.generated.styles.stripe import StripeLike

STYLES = (Rails, Django, Laravel, Spring, FastApi, JsonApi, PostgRest, StripeLike, Enveloped)
