"""A real OpenID provider on loopback: Django OAuth Toolkit, which shares no code with Authlib.

It prints its issuer, and serves until it is interrupted. It requires PKCE and the client's secret.
"""

from contextlib import suppress
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIServer, make_server

import django
from django.conf import settings
from jwcrypto.jwk import JWK

CLIENT_ID, CLIENT_SECRET, PASSWORD = "console", "the-client-secret", "a-password"
USERS = {
    "controller": {"email": "Controller@example.com", "email_verified": True},
    "treasurer": {"email": "treasurer@example.com", "email_verified": True, "groups": ["finance"]},
    "unconfirmed": {"email": "controller@example.com", "email_verified": False},
    "stranger": {"email": "stranger@example.com", "email_verified": True, "groups": ["sales"]},
}
LOGIN = '<form method="post">{% csrf_token %}{{ form }}<button>Log in</button></form>'
DATABASE = "file:provider?mode=memory&cache=shared"
urlpatterns = []


class Server(ThreadingMixIn, WSGIServer):
    """A browser opens connections that it does not use."""

    daemon_threads = True


def configure():
    key = JWK.generate(kty="RSA", size=2048).export_to_pem(private_key=True, password=None)
    loader = "django.template.loaders.locmem.Loader", {"registration/login.html": LOGIN}
    settings.configure(
        SECRET_KEY="for this test",
        ALLOWED_HOSTS=["127.0.0.1"],
        ROOT_URLCONF=__name__,
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": DATABASE}},
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "oauth2_provider"],
        MIGRATION_MODULES=dict.fromkeys(["auth", "contenttypes", "oauth2_provider"]),
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
        ],
        SESSION_ENGINE="django.contrib.sessions.backends.signed_cookies",
        PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],  # for speed
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "OPTIONS": {"loaders": [loader]},
            }
        ],
        OAUTH2_PROVIDER={
            "OIDC_ENABLED": True,
            "OIDC_RSA_PRIVATE_KEY": key.decode(),
            "PKCE_REQUIRED": True,
            "SCOPES": dict.fromkeys(["openid", "email", "profile"], ""),
            "OAUTH2_VALIDATOR_CLASS": f"{__name__}.Validator",
        },
    )
    django.setup()


def main():
    configure()  # Django's other modules cannot be imported before this
    from django.contrib.auth.models import User
    from django.contrib.auth.views import LoginView
    from django.core.management import call_command
    from django.core.wsgi import get_wsgi_application
    from django.urls import include, path
    from oauth2_provider.models import Application
    from oauth2_provider.oauth2_validators import OAuth2Validator

    global Validator

    class Validator(OAuth2Validator):
        oidc_claim_scope = None

        def get_additional_claims(self, request):
            return USERS[request.user.username]

    urlpatterns.append(path("accounts/login/", LoginView.as_view()))
    urlpatterns.append(path("o/", include("oauth2_provider.urls")))
    call_command("migrate", run_syncdb=True, verbosity=0)
    for name in USERS:
        User.objects.create_user(name, password=PASSWORD)
    Application.objects.create(
        client_id=CLIENT_ID,
        client_secret=CLIENT_SECRET,
        client_type="confidential",
        authorization_grant_type="authorization-code",
        algorithm="RS256",
        redirect_uris="http://127.0.0.1/signed-in",  # on loopback, any port will do
        skip_authorization=True,
    )
    server = make_server("127.0.0.1", 0, get_wsgi_application(), Server)
    print(f"http://127.0.0.1:{server.server_port}/o", flush=True)
    with suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
