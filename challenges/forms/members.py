"""Names, passwords and invitations."""

from django.contrib.auth.forms import AuthenticationForm

from challenges.forms.fields import Form


class SignInForm(Form, AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That name and password do not match an active member.",
    }
