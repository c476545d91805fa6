import { say } from '../../platform/wording.ts';
import { fieldName, fixed, listed, type Phrase, type Sentences } from './wording.ts';

const ROLES: Record<string, Phrase> = {
  student: ['student', '學員', '学员'],
  admin: ['admin', '管理員', '管理员'],
  desk: ['desk', '接待處', '前台'],
  ops: ['ops', '系統維護', '运维'],
};

function roleName(role: string): string {
  return ROLES[role] ? say(...ROLES[role]) : role;
}

function changed(owner: string, fields: string[]): string {
  const what = listed([...new Set(fields.map(fieldName))]) || fieldName('');
  return say(`${owner}'s ${what} changed`, `${owner}的${what}已更改`, `${owner}的${what}已更改`);
}

export const ACCOUNT_SENTENCES = {
  'account.registered': fixed('The account was registered', '已登記帳戶', '已注册账户'),
  'account.second_factor_changed': ({ isOn }) =>
    isOn
      ? say('An authenticator was set up', '已設定驗證器', '已设置验证器')
      : say('The authenticator was removed', '已移除驗證器', '已移除验证器'),
  'account.recovery_code_used': fixed('A recovery code was used', '已使用一個復原碼', '已使用一个恢复码'),
  'account.logins_ended': fixed('Logins were ended', '已終止登入', '已终止登录'),
  'account.imported': fixed('The account was imported', '已匯入帳戶', '已导入账户'),
  'account.voided': fixed(
    'An import voided the password, as the address had never been confirmed',
    '電郵地址從未確認，密碼已在匯入時作廢',
    '邮箱地址从未确认，密码已在导入时作废',
  ),
  'account.changed': ({ fields }) => changed(say('The account', '帳戶', '账户'), fields),
  'account.invited': fixed('The family was invited to claim its account', '已邀請家庭啟用帳戶', '已邀请家庭启用账户'),
  'account.reset_requested': fixed(
    'A link to reset the password was asked for',
    '已索取重設密碼連結',
    '已申请重置密码链接',
  ),
  'account.login_requested': fixed('A login link was asked for', '已索取登入連結', '已申请登录链接'),
  'account.login_link_issued': fixed('A login link was issued', '已發出登入連結', '已发出登录链接'),
  'account.login_link_used': fixed('A login link was used', '已使用登入連結', '已使用登录链接'),
  'account.consent_changed': ({ isGiven, isGuardian }) =>
    (isGuardian ? say('The second guardian ', '第二監護人', '第二监护人') : say('The family ', '家庭', '家庭')) +
    (isGiven
      ? say('agreed to WhatsApp messages', '同意接收 WhatsApp 訊息', '同意接收 WhatsApp 消息')
      : say('stopped WhatsApp messages', '停止接收 WhatsApp 訊息', '停止接收 WhatsApp 消息')),
  'notice.told': () => say('A notice was ticked off as told', '一項通知已標示為已通知', '一项通知已标记为已通知'),
  'notice.reopened': () =>
    say('A notice was put back on the To tell list', '一項通知已放回「待通知」', '一项通知已放回“待通知”'),
  'account.password_changed': ({ isFirst }) =>
    isFirst
      ? say('The account was claimed', '帳戶已啟用', '账户已启用')
      : say('The password was changed', '密碼已更改', '密码已更改'),
  'account.confirmation_requested': fixed(
    'A link to confirm the email address was asked for',
    '已索取確認電郵的連結',
    '已申请确认邮箱的链接',
  ),
  'account.email_change_requested': fixed(
    'A change of email address was asked for',
    '已要求更改電郵地址',
    '已申请更改邮箱地址',
  ),
  'account.email_confirmed': fixed('The email address was confirmed', '電郵地址已確認', '邮箱地址已确认'),
  'account.closed': fixed('The account was closed', '帳戶已關閉', '账户已注销'),
  'account.merged': fixed(
    'A duplicate family was merged into this one',
    '一個重複的家庭已併入此家庭',
    '一个重复的家庭已并入此家庭',
  ),
  'learner.merged': fixed(
    'A duplicate was merged into {learner}',
    '一項重複記錄已併入{learner}',
    '一条重复记录已并入{learner}',
  ),
  'staff.invited': ({ role }) =>
    say('The account holder was invited to the staff as ', '帳戶持有人獲邀成為職員：', '账户持有人获邀成为员工：') +
    roleName(role),
  'staff.role_changed': ({ role }) =>
    say("The account's role became ", '帳戶的角色改為', '账户的角色改为') + roleName(role),
  'learner.added': fixed('{learner} was added to the account', '{learner}已加入帳戶', '{learner}已加入账户'),
  'learner.imported': fixed('{learner} was imported', '已匯入{learner}', '已导入{learner}'),
  'learner.changed': ({ learnerId, fields }, names) => changed(names.of(learnerId), fields),
  'learner.removed': fixed('A learner was removed from the account', '已從帳戶移除一位學員', '已从账户移除一位学员'),
  'learner.note_added': fixed('A note about {learner} was added', '已新增{learner}的備註', '已添加{learner}的备注'),
  'learner.note_removed': fixed(
    'A note about {learner} was removed',
    '已刪除{learner}的一則備註',
    '已删除{learner}的一条备注',
  ),
  'calendar_feed.issued': fixed('A calendar link was made', '已建立日曆連結', '已创建日历链接'),
  'calendar_feed.revoked': fixed('The calendar link was revoked', '日曆連結已撤銷', '日历链接已撤销'),
} satisfies Partial<Sentences>;
