export { ConfirmEmailPage, UnsubscribePage } from './LinkPages.tsx';
export { ForgotPasswordPage, ResetPasswordPage, SetupPage } from './PasswordPages.tsx';
export { LoginPage, RegisterPage } from './SignInPages.tsx';
