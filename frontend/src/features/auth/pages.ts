export { ConfirmEmailPage, UnsubscribePage } from './LinkPages.tsx';
export { ForgotPasswordPage, ResetPasswordPage, SetupPage } from './PasswordPages.tsx';
export { LoginPage, RegisterPage } from './SignInPages.tsx';
export { LoginLinkPage, PhoneLoginPage } from './PhoneLoginPages.tsx';
