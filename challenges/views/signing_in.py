"""Signing in and out."""

from django.contrib.auth.views import LoginView, LogoutView

from challenges.forms.members import SignInForm

sign_in = LoginView.as_view(template_name="members/sign_in.html", form_class=SignInForm)
sign_out = LogoutView.as_view(next_page="home")
