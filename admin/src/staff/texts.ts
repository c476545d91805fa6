import { texts } from '../i18n/texts.ts';

export const ROLE_NAMES = texts({
  admin: ['Admin', '管理員', '管理员'],
  desk: ['Desk', '接待處', '前台'],
  ops: ['Ops', '技術支援', '运维'],
});

export const POWERS = texts({
  admin: [
    'Admins can see and change everything in this console.',
    '管理員可以查看及修改管理台內的所有資料。',
    '管理员可以查看和修改管理台中的所有内容。',
  ],
  desk: [
    'The desk runs the day: students, seats, lessons and registers.',
    '接待處負責日常運作：學員、學位、課堂及點名。',
    '前台负责日常事务：学员、名额、课次和点名。',
  ],
  ops: [
    "Ops see the queue dashboard, and nobody's records.",
    '技術支援只可查看工作佇列，看不到任何人的記錄。',
    '运维只能查看任务队列，看不到任何人的记录。',
  ],
});

export const t = texts({
  endLogins: ['End Logins', '終止登入', '终止登录'],
  endLoginsOf: (name: string) => [`End the logins of ${name}?`, `終止${name}的所有登入？`, `终止${name}的所有登录？`],
  endLoginsEffect: [
    'They must log in again on every device.',
    '對方在每部裝置都須重新登入。',
    '对方在每台设备上都须重新登录。',
  ],
  removeAuthenticator: [
    'Also remove their authenticator, if they have lost it',
    '如對方已遺失驗證器，一併移除',
    '如对方已丢失验证器，一并移除',
  ],
  makeSure: [
    'First make sure who is asking, in person or by calling back',
    '請先當面或回電核實對方身份',
    '请先当面或回电核实对方身份',
  ],
  loginsEnded: ['Their logins have ended', '已終止對方的登入', '已终止对方的登录'],
  hasAuthenticator: ['Authenticator', '已設驗證器', '已设验证器'],
  title: ['Staff', '職員', '员工'],
  subtitle: ['Who can log in to run the school', '可以登入管理學校的人', '可以登录管理学校的人'],
  loadFailed: ['Failed to load staff', '未能載入職員', '无法加载员工'],
  nobody: ['Nobody has this role.', '暫時沒有人擔任此角色。', '暂时没有人担任此角色。'],
  you: ['You', '你', '你'],
  invited: ['Invited', '已邀請', '已邀请'],
  lastAdmin: ['The last admin cannot be removed', '不能移除最後一位管理員', '不能移除最后一位管理员'],

  invite: ['Invite Staff', '邀請職員', '邀请员工'],
  inviteAgain: ['Invite Again', '再次邀請', '再次邀请'],
  changeRole: ['Change Role', '更改角色', '更改角色'],
  send: ['Send Invitation', '發出邀請', '发送邀请'],
  email: ['Email Address', '電郵地址', '邮箱地址'],
  emailHint: ['The invitation is mailed to this address', '邀請會發到這個地址', '邀请会发到这个地址'],
  name: ['Full Name', '姓名', '姓名'],
  role: ['Role', '角色', '角色'],
  wasInvited: (email: string) => [`Invited ${email}`, `已邀請 ${email}`, `已邀请 ${email}`],

  remove: (name: string) => [`Remove ${name}`, `移除 ${name}`, `移除 ${name}`],
  removeSelf: ['Remove yourself', '移除自己', '移除自己'],
  removeWarning: [
    "Staff access ends at once. The account stays, as a student's.",
    '職員權限會即時終止，帳戶則保留為學員帳戶。',
    '员工权限会立即终止，账户则保留为学员账户。',
  ],
  wasRemoved: (name: string) => [`${name} is no longer on the staff`, `${name} 已不再是職員`, `${name} 已不再是员工`],
});
