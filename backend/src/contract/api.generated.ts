// Generated from the OpenAPI document by `npm run client`. Do not edit.

export interface paths {
    "/api/school": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The school's name, time zone and links */
        get: operations["SettingsController_school"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/school/pictures/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The school's logo, or the picture on its home page */
        get: operations["SettingsController_picture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/pictures/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set one of them, from a PNG, JPEG or WebP file */
        put: operations["SettingsController_setPicture"];
        post?: never;
        /** Remove one of them */
        delete: operations["SettingsController_removePicture"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All settings */
        get: operations["SettingsController_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change settings */
        patch: operations["SettingsController_change"];
        trace?: never;
    };
    "/api/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Readiness: 200 while bookings can be taken, and otherwise 503 */
        get: operations["HealthController_ready"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/health/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Liveness: 200 while the process answers at all */
        get: operations["HealthController_live"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/totp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start setting up an authenticator app */
        post: operations["SecurityController_begin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/totp/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Turn it on with its first code, which ends every other login */
        post: operations["SecurityController_confirm"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/totp/remove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Turn it off */
        post: operations["SecurityController_turnOff"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/logins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The account's logins */
        get: operations["SecurityController_logins"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/logins/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End another login, or all the others */
        post: operations["SecurityController_endOthers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/accounts/{id}/logins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** End all of somebody's logins */
        delete: operations["SecurityController_endAll"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/accounts/{id}/totp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove somebody else's authenticator, when they have lost it and their recovery codes */
        delete: operations["SecurityController_rescue"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who is logged in, if anyone */
        get: operations["LoginsController_session"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make an account and log in */
        post: operations["LoginsController_register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Log in */
        post: operations["LoginsController_logIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/login-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Log in with a one-time link */
        post: operations["LoginsController_logInByLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Log out */
        post: operations["LoginsController_logOut"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/forgot-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Have a reset link mailed, if the address has an account */
        post: operations["LoginsController_forgotPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/reset-password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Set a password with a reset or claim link, and log in */
        post: operations["LoginsController_resetPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/setup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Become the first admin with the set-up link, and log in */
        post: operations["LoginsController_setUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change the password, which ends every other login */
        post: operations["LoginsController_changePassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/options": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Which ways of logging in the school has besides a password */
        get: operations["LoginLinksController_options"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/request-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Have a login link sent, if the number has an account without a password */
        post: operations["LoginLinksController_request"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's account */
        get: operations["AccountController_me"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change name, phone, preferences, consent or the second guardian */
        patch: operations["AccountController_updateProfile"];
        trace?: never;
    };
    "/api/me/email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask to change the address; it changes once the new one is confirmed */
        post: operations["AccountController_changeEmail"];
        /** Call off a change of address */
        delete: operations["AccountController_callOffEmailChange"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/email/resend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Have the confirmation link mailed again */
        post: operations["AccountController_resendConfirmation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/confirm-email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Confirm an address with its link */
        post: operations["AccountController_confirmEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Close the account for good */
        post: operations["AccountController_close"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/learners": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a child */
        post: operations["AccountController_addLearner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/learners/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a child who has no class history */
        delete: operations["AccountController_removeLearner"];
        options?: never;
        head?: never;
        /** Change a learner's name or age band */
        patch: operations["AccountController_changeLearner"];
        trace?: never;
    };
    "/api/admin/accounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Enter a family, with an address or a phone or both, and invite it */
        post: operations["FamiliesController_add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/accounts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change a family's name or phone, or its address while it is unclaimed */
        patch: operations["FamiliesController_change"];
        trace?: never;
    };
    "/api/admin/accounts/{id}/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Close a family's account for good */
        post: operations["FamiliesController_close"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Invite families to claim their accounts */
        post: operations["FamiliesController_invite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/accounts/{id}/learners": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a child to a family */
        post: operations["FamiliesController_addLearner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/students/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A learner, with their family, past classes and attendance */
        get: operations["StudentsController_details"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change a learner's details and their family's, all or nothing */
        patch: operations["FamiliesController_changeStudent"];
        trace?: never;
    };
    "/api/admin/students/{id}/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Staff's notes on a learner, the newest first */
        get: operations["NotesController_list"];
        put?: never;
        /** Write a note on a learner */
        post: operations["NotesController_add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/notes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a note */
        delete: operations["NotesController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/staff": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Admins, the desk and ops */
        get: operations["StaffController_list"];
        put?: never;
        /** Give someone a role and mail them a link */
        post: operations["StaffController_invite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/staff/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take a role away, unless it is the last admin */
        delete: operations["StaffController_remove"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tutors": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Tutors */
        get: operations["TutorsController_list"];
        put?: never;
        /** Enter a tutor */
        post: operations["TutorsController_add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tutors/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One tutor */
        get: operations["TutorsController_view"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change a tutor, with a warning for each class that they no longer suit */
        patch: operations["StaffingController_change"];
        trace?: never;
    };
    "/api/admin/tutors/{id}/invite": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give a tutor a login, and mail a link for setting its password */
        post: operations["TutorsController_invite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tutors/{id}/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take a tutor's login away; the account stays */
        delete: operations["TutorsController_removeLogin"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/applications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Apply to teach */
        post: operations["ApplicationsController_submit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/applications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Tutor applications */
        get: operations["ApplicationsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/applications/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One application */
        get: operations["ApplicationsController_view"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change an application's status or notes */
        patch: operations["ApplicationsController_review"];
        trace?: never;
    };
    "/api/admin/applications/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The resume, under its own name */
        get: operations["ApplicationsController_resume"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/class-types": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Active class types */
        get: operations["ClassTypesController_listActive"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/class-types/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One class type, archived or not */
        get: operations["ClassTypesController_view"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/class-types": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All class types */
        get: operations["ClassTypesController_listAll"];
        put?: never;
        /** Make a class type */
        post: operations["ClassTypesController_add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/class-types/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One class type, with its use and version */
        get: operations["ClassTypesController_viewForStaff"];
        put?: never;
        post?: never;
        /** Delete a class type that was never used */
        delete: operations["ClassTypesController_remove"];
        options?: never;
        head?: never;
        /** Change, archive or activate a class type */
        patch: operations["ClassTypesController_change"];
        trace?: never;
    };
    "/api/classes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Public classes that are live, or ended in the last 14 days, by day and time */
        get: operations["ClassesController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One class, unless it is private and the caller has no place in it */
        get: operations["ClassesController_view"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/classes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All classes */
        get: operations["AdminClassesController_list"];
        put?: never;
        /** Make a class */
        post: operations["AdminClassesController_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/classes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One class */
        get: operations["AdminClassesController_details"];
        put?: never;
        post?: never;
        /** Delete a class that nobody ever joined */
        delete: operations["AdminClassesController_remove"];
        options?: never;
        head?: never;
        /** Change a class; members are told of a new day, time, tutor, room or link */
        patch: operations["AdminClassesController_change"];
        trace?: never;
    };
    "/api/admin/classes/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancel a class, and tell its members and waitlist */
        post: operations["AdminClassesController_cancel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/classes/{id}/reactivate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reopen a cancelled class, empty */
        post: operations["AdminClassesController_reactivate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/{id}/enrollments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Join a class or its waitlist; a repeat answers 200 */
        post: operations["EnrollmentsController_join"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/enrollments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The account's seats, offers and waitlist places, past ones too */
        get: operations["EnrollmentsController_mine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/enrollments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One enrollment */
        get: operations["EnrollmentsController_one"];
        put?: never;
        post?: never;
        /** Leave a class or its waitlist */
        delete: operations["EnrollmentsController_leave"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/enrollments/{id}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Accept an offer */
        post: operations["EnrollmentsController_accept"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/enrollments/{id}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Decline an offer */
        post: operations["EnrollmentsController_decline"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/classes/{id}/enrollments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A class's members, open offers and waitlist */
        get: operations["MembersController_list"];
        put?: never;
        /** Add a learner to a class or its waitlist; a repeat answers 200 */
        post: operations["MembersController_add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/enrollments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a learner from a class or its waitlist */
        delete: operations["MembersController_remove"];
        options?: never;
        head?: never;
        /** Set or clear a seat's first and last day */
        patch: operations["MembersController_changeDates"];
        trace?: never;
    };
    "/api/admin/enrollments/{id}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Record a yes that was given outside the site */
        post: operations["MembersController_accept"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/enrollments/{id}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Record a no that was given outside the site */
        post: operations["MembersController_decline"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/enrollments/{id}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move a learner from a class or its waitlist to another class */
        post: operations["MembersController_move"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/enrollments/{id}/prioritise": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Put a learner at the head of the waitlist */
        post: operations["MembersController_prioritise"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/lessons/{id}/attendance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A lesson's learners and their marks */
        get: operations["AttendanceController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Mark some or all of a lesson's learners */
        patch: operations["AttendanceController_mark"];
        trace?: never;
    };
    "/api/admin/hours": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A month's hours, by the tutor who really taught */
        get: operations["AttendanceController_totals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/hours.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A month's hours, one row for each tutor */
        get: operations["AttendanceController_totalsFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/hours/lessons.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A month's hours, one row for each lesson taught */
        get: operations["AttendanceController_lessonsFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/calendars/{token}/lessons.ics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A private calendar feed; its address is its only key */
        get: operations["CalendarFeedsController_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/calendar-feed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The address of the account's calendar feed */
        get: operations["CalendarFeedsController_mine"];
        put?: never;
        /** Make the account's calendar feed, or replace its address */
        post: operations["CalendarFeedsController_issueMine"];
        /** Revoke the account's calendar feed */
        delete: operations["CalendarFeedsController_revokeMine"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/teach/calendar-feed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The address of the tutor's own calendar feed */
        get: operations["CalendarFeedsController_taught"];
        put?: never;
        /** Make the tutor's own calendar feed, or replace its address */
        post: operations["CalendarFeedsController_issueTaught"];
        /** Revoke the tutor's own calendar feed */
        delete: operations["CalendarFeedsController_revokeTaught"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tutors/{id}/calendar-feed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The address of a tutor's calendar feed */
        get: operations["CalendarFeedsController_ofTutor"];
        put?: never;
        /** Make a tutor's calendar feed, or replace its address */
        post: operations["CalendarFeedsController_issueForTutor"];
        /** Revoke a tutor's calendar feed */
        delete: operations["CalendarFeedsController_revokeForTutor"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/calendars": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The coming lessons of each of the account's seats and offers */
        get: operations["CalendarsController_mine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/enrollments/{id}/calendar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A learner's coming lessons in one class, with links for Google and Outlook */
        get: operations["CalendarsController_one"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/enrollments/{id}/calendar.ics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A learner's coming lessons in one class, as a calendar file */
        get: operations["CalendarsController_file"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/closures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Holidays and other closures */
        get: operations["ClosuresController_list"];
        put?: never;
        /** Close the school for some days or hours, and tell those affected */
        post: operations["ClosuresController_add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/closures/holidays": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Hong Kong's general holidays of this year and next that could be added */
        get: operations["ClosuresController_holidays"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/closures/read-calendar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The events of an iCalendar file that could be added; nothing is stored */
        post: operations["ClosuresController_readCalendar"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/closures/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One closure */
        get: operations["ClosuresController_one"];
        put?: never;
        post?: never;
        /** Undo a closure, so that its lessons take place */
        delete: operations["ClosuresController_remove"];
        options?: never;
        head?: never;
        /** Change a closure */
        patch: operations["ClosuresController_change"];
        trace?: never;
    };
    "/api/admin/closures/{id}/classes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The classes that a closure touches */
        get: operations["ClosuresController_classes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/closures/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add several closures, with one mail to each person affected */
        post: operations["ClosuresController_addAll"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/closures/{id}/opt-outs/{classId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Let one class meet despite a closure */
        put: operations["ClosuresController_optOut"];
        post?: never;
        /** Make a class follow a closure again */
        delete: operations["ClosuresController_optIn"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/lessons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lessons by their start, cancelled ones included */
        get: operations["LessonsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/lessons/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One lesson */
        get: operations["LessonsController_one"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/lessons/{id}/substitutes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The tutors who could take a lesson, the free ones first */
        get: operations["LessonsController_whoIsFree"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/lessons/{id}/rooms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The rooms that a lesson could be in, and what has each at its time */
        get: operations["LessonsController_whereIsFree"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/lessons/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancel one lesson */
        post: operations["LessonsController_cancel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/lessons/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hold a cancelled lesson after all, even in a closure */
        post: operations["LessonsController_restore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/lessons/{id}/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move one lesson; a cancelled one then takes place */
        post: operations["LessonsController_move"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/lessons/{id}/substitute": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hand one lesson to another tutor, or back to the class's own */
        post: operations["LessonsController_substitute"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/lessons/{id}/room": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hold one lesson in another room, or online */
        post: operations["LessonsController_changeRoom"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/classes/{id}/lessons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a make-up lesson */
        post: operations["LessonsController_addMakeUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/class-types/{id}/levels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add one of the school's own levels to a class type, as its highest */
        post: operations["LevelsController_add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/levels/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a level that no live class or open request has */
        delete: operations["LevelsController_remove"];
        options?: never;
        head?: never;
        /** Rename or reorder a level, or change its age bands */
        patch: operations["LevelsController_change"];
        trace?: never;
    };
    "/api/admin/rooms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All rooms, by name */
        get: operations["RoomsController_list"];
        put?: never;
        /** Add a room */
        post: operations["RoomsController_add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/rooms/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One room */
        get: operations["RoomsController_view"];
        put?: never;
        post?: never;
        /** Delete a room that was never used */
        delete: operations["RoomsController_remove"];
        options?: never;
        head?: never;
        /** Change, archive or activate a room */
        patch: operations["RoomsController_change"];
        trace?: never;
    };
    "/api/admin/terms/classes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The classes that can be copied to a new term */
        get: operations["TermsController_copyable"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/terms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Terms, the latest first, with how their renewal stands */
        get: operations["RenewalsController_terms"];
        put?: never;
        /** Copy classes to a new term, and carry their members over or hold their seats */
        post: operations["TermsController_copy"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/terms/progress/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many classes a copy has gone through */
        get: operations["TermsController_progress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/terms/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Rename a term, or hold its seats for longer */
        patch: operations["RenewalsController_changeTerm"];
        trace?: never;
    };
    "/api/admin/renewals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Members of renewed classes, each with their answer */
        get: operations["RenewalsController_list"];
        put?: never;
        /** Record a family's answer, or that it has been told */
        post: operations["RenewalsController_record"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lessons/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Report leave from a coming lesson; a repeat answers 200 */
        post: operations["MakeUpsController_report"];
        /** Take leave back, while its seat is free and its credit unspent */
        delete: operations["MakeUpsController_takeBack"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/lessons/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Report a learner's leave from a coming lesson; a repeat answers 200 */
        post: operations["MakeUpsController_reportForCaller"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/lessons/{id}/leave/{learnerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take a learner's leave back */
        delete: operations["MakeUpsController_takeBackForCaller"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/credits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The account's make-up credits, open ones first */
        get: operations["MakeUpsController_myCredits"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/credits/{id}/lessons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The lessons on which a credit can be spent */
        get: operations["MakeUpsController_lessonsFor"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/classes/{id}/trial-lessons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The lessons of a class that have a seat for a trial */
        get: operations["MakeUpsController_trialLessons"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lessons/{id}/guests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Book a make-up or a trial; a repeat answers 200 */
        post: operations["MakeUpsController_book"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/guests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The account's coming make-ups and trials, and recent trials that led to no seat */
        get: operations["MakeUpsController_myGuests"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/guests/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Give back a make-up or a trial */
        delete: operations["MakeUpsController_giveBack"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/attendance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The account's marks, and the notes that tutors shared */
        get: operations["MakeUpsController_myAttendance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/credits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Make-up credits, open ones first */
        get: operations["AdminGuestsController_listCredits"];
        put?: never;
        /** Grant a make-up credit */
        post: operations["AdminGuestsController_grant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/credits/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke a credit that staff granted */
        delete: operations["AdminGuestsController_revoke"];
        options?: never;
        head?: never;
        /** Extend a credit, even one that has expired */
        patch: operations["AdminGuestsController_redate"];
        trace?: never;
    };
    "/api/admin/open-lessons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Coming lessons that have a seat for a guest */
        get: operations["AdminGuestsController_openLessons"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/lessons/{id}/guests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Book a trial, or a make-up at any level; a repeat answers 200 */
        post: operations["AdminGuestsController_book"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/guests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Make-ups and trials, with who came and who joined */
        get: operations["AdminGuestsController_listGuests"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/guests/trial-counts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many trials were booked, attended, and led to a seat */
        get: operations["AdminGuestsController_trialCounts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/guests/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Call off a make-up or a trial; its credit returns */
        delete: operations["AdminGuestsController_giveBack"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/teach/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The tutor who is logged in */
        get: operations["TeachController_me"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change their free times, which matching keeps to */
        patch: operations["TeachController_change"];
        trace?: never;
    };
    "/api/teach/lessons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Their lessons by their start, cancelled ones included */
        get: operations["TeachController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/teach/lessons/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of their lessons */
        get: operations["TeachController_one"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/teach/lessons/{id}/attendance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A lesson's learners and their marks */
        get: operations["TeachController_register"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Mark some or all of a lesson's learners */
        patch: operations["TeachController_mark"];
        trace?: never;
    };
    "/api/teach/lessons/{id}/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A lesson's note, and the class's recent ones */
        get: operations["TeachController_readNotes"];
        /** Write a lesson's note */
        put: operations["TeachController_writeNote"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/teach/lessons/{id}/cover": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask staff for cover */
        post: operations["TeachController_askForCover"];
        /** Withdraw a request for cover */
        delete: operations["TeachController_withdrawCover"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/teach/hours": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The lessons that they taught in a month */
        get: operations["TeachController_taught"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/lessons/{id}/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The tutor's note on a lesson, and the class's recent ones */
        get: operations["AdminTeachingController_readNotes"];
        /** Write or correct a lesson's note */
        put: operations["AdminTeachingController_writeNote"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/cover-requests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lessons whose tutor has asked for cover, with the tutors who are free */
        get: operations["AdminTeachingController_requests"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/cover-requests/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Tell the tutor that there is no cover */
        delete: operations["AdminTeachingController_decline"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/class-types/{id}/heatmap": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many learners are waiting for this class type at each time */
        get: operations["RequestsController_heatmap"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/availability": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give free times and a goal; an edit of the open request answers 200 */
        post: operations["RequestsController_submit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/availability": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The account's open requests, with hints for those that are waiting */
        get: operations["RequestsController_mine"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/availability/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One request */
        get: operations["RequestsController_one"];
        put?: never;
        post?: never;
        /** Withdraw a request */
        delete: operations["RequestsController_withdraw"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/availability/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Put a paused request back in the pool, with its first date */
        post: operations["RequestsController_resume"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/availability/{id}/hints": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a hint: add its times, join its class or move to its level */
        post: operations["RequestsController_takeHint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/availability": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Requests, longest wait first, each with the reason why it is unplaced */
        get: operations["AdminRequestsController_list"];
        put?: never;
        /** Enter a learner's free times and goal; an edit answers 200 */
        post: operations["AdminRequestsController_submit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/availability/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Withdraw a request for a family */
        delete: operations["AdminRequestsController_withdraw"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/availability/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Resume a paused request for a family */
        post: operations["AdminRequestsController_resume"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/matching": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The pool in numbers, and the state of the last matching run */
        get: operations["ProposalsController_overview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/proposals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Open proposals, or dismissed ones */
        get: operations["ProposalsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/proposals/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One proposal */
        get: operations["ProposalsController_one"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change a proposal's time, tutor, members or size */
        patch: operations["ProposalsController_change"];
        trace?: never;
    };
    "/api/admin/proposals/{id}/choices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The learners and tutors that a proposal could have, and when */
        get: operations["ProposalsController_choices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/proposals/{id}/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Approve a proposal: each member is offered a seat */
        post: operations["ProposalsController_approve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/proposals/{id}/dismiss": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Dismiss a proposal until its inputs change */
        post: operations["ProposalsController_dismiss"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/proposals/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Lift a dismissal, and open the proposal again as it was */
        post: operations["ProposalsController_restore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/near-misses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Single changes that would seat waiting learners, most gained first */
        get: operations["NearMissesController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/near-misses/{id}/invite": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask the learner by mail to add the time or try the other level */
        post: operations["NearMissesController_invite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/near-misses/{id}/apply": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make the change: add the time, level, seat or tutor hours, or open the class online or below its minimum */
        post: operations["NearMissesController_apply"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/long-waitlists": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Classes whose waitlist could fill another */
        get: operations["NearMissesController_longWaitlists"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/long-waitlists/{id}/open-class": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Open a second class at the same hour, and offer it to the waitlist */
        post: operations["NearMissesController_openSecondClass"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tutors/{id}/merge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Merge a duplicate into this tutor, with the duplicate's classes, lessons and details */
        post: operations["StaffingController_merge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/billing-runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Invoice every family for what it owes up to a month's end and has not been billed */
        post: operations["RunsController_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/accounts/{id}/billing-runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The same, for one family */
        post: operations["RunsController_runForFamily"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/students/{id}/discount": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A learner's standing discount */
        get: operations["RunsController_discount"];
        /** Set it; 0 removes it */
        put: operations["RunsController_setDiscount"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/payments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Record a payment, and issue its receipt; the same key again answers 200 */
        post: operations["PaymentsController_take"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/refunds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pay back some of a family's credit */
        post: operations["PaymentsController_refund"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/write-offs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give up a debt */
        post: operations["PaymentsController_writeOff"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/adjustments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a charge or a discount, as an invoice or a credit note */
        post: operations["PaymentsController_adjust"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/ledger/{id}/reverse": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Undo a payment, a refund or a write-off with a second entry */
        post: operations["PaymentsController_reverse"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/accounts/{id}/ledger": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A family's balance, and its entries from the latest */
        get: operations["PaymentsController_ledger"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/ledger.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every entry between two dates, for an accountant */
        get: operations["PaymentsController_ledgerFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/cash-up": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A day's takings by who took them. The desk sees its own */
        get: operations["PaymentsController_cashUp"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/payment-claims": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Families that say they have paid */
        get: operations["PaymentsController_openClaims"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/payment-claims/{id}/screenshot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What they sent */
        get: operations["PaymentsController_screenshot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/payment-claims/{id}/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Record the payment that was claimed */
        post: operations["PaymentsController_confirm"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/payment-claims/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Tell the family that no such payment has arrived */
        delete: operations["PaymentsController_reject"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/fees": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What the account owes, and how to pay it */
        get: operations["OwnFeesController_fees"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/invoices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The account's invoices and credit notes, the latest first */
        get: operations["OwnFeesController_invoices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/ledger": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The account's balance, and its entries from the latest */
        get: operations["OwnFeesController_ledger"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/documents/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An invoice, a credit note or a receipt, as its family sees it. The desk can read anyone's */
        get: operations["OwnFeesController_document"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/payment-claims": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Say that it is paid, with a screenshot if there is one */
        post: operations["OwnFeesController_claim"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/bank-lines": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Money in that is no payment yet, with whose it may be */
        get: operations["BankController_open"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/bank-lines/{id}/match": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Record it as a family's payment, or as one that staff recorded before */
        post: operations["BankController_match"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/bank-lines/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Set it aside as no fee, or bring it back */
        patch: operations["BankController_ignore"];
        trace?: never;
    };
    "/api/admin/tutors/{id}/rates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A tutor's hourly rates */
        get: operations["TutorPayController_rates"];
        /** Set them, for every month that is not approved */
        put: operations["TutorPayController_setRates"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tutor-pay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A month's statement for each tutor who has anything on it */
        get: operations["TutorPayController_statements"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tutors/{id}/pay/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Lock a month's statement */
        post: operations["TutorPayController_approve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tutors/{id}/pay/adjustments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add to a month that is not approved, or take from it */
        post: operations["TutorPayController_adjust"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/pay-adjustments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove an adjustment */
        delete: operations["TutorPayController_removeAdjustment"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/teach/pay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The tutor's own statement for a month */
        get: operations["TutorPayController_own"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/overdue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Families with an invoice past its day */
        get: operations["MoneyController_overdue"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/renewals/fees": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who has been billed for a term, and who has paid */
        get: operations["MoneyController_ofTerm"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/money": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A month's figures */
        get: operations["MoneyController_figures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/announcements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Announcements, the latest first */
        get: operations["AnnouncementsController_list"];
        put?: never;
        /** Tell all current families, or some. A preview, or a repeat within ten minutes, answers 200 and sends nothing */
        post: operations["AnnouncementsController_announce"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/announcements/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One announcement. Its notices say who has been reached */
        get: operations["AnnouncementsController_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/announcements/{id}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Tell nobody else */
        post: operations["AnnouncementsController_withdraw"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/classes/{id}/audience": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many families a message to this class would reach */
        get: operations["ClassMessagesController_audience"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/classes/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Tell each member's family; a repeat within ten minutes answers 200 and sends nothing */
        post: operations["ClassMessagesController_send"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/notices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What families and tutors were told and how, newest first */
        get: operations["MailLogController_listNotices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/emails": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The mail log, newest first */
        get: operations["MailLogController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/emails/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One mail, with its one-time links blanked */
        get: operations["MailLogController_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/emails/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Try a mail that has failed again now; any other is left as it is */
        post: operations["MailLogController_retry"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/emails/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Try every mail that has failed again now. Those that are no longer true are left out */
        post: operations["MailLogController_retryAll"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/inbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The built-in inbox, where mail stays when no mail server is set */
        get: operations["MailLogController_inbox"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/inbox/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One mail in the built-in inbox, with working links */
        get: operations["MailLogController_open"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/mail": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where mail goes, and how much is held or in trouble */
        get: operations["MailLogController_overview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/mail/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a test mail to the caller's own address */
        post: operations["MailLogController_sendTest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/mail/sample": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A kind of mail, filled with made-up data */
        get: operations["MailLogController_sample"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/enrollments/{id}/email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How far a booking's confirmation has got */
        get: operations["OwnMailController_ofEnrollment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/enrollments/{id}/email/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Try a booking's confirmation again, up to three times */
        post: operations["OwnMailController_retryEnrollment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/availability/{id}/email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How far a request's confirmation has got */
        get: operations["OwnMailController_ofRequest"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/availability/{id}/email/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Try a request's confirmation again, up to three times */
        post: operations["OwnMailController_retryRequest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/to-tell": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The notices that staff must pass on themselves, the most urgent first */
        get: operations["ToTellController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/to-tell/counts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many notices and replies wait for staff */
        get: operations["ToTellController_counts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/to-tell/{id}/open": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take the family for ten minutes and get the words, with a login link if the notice needs one */
        post: operations["ToTellController_open"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/to-tell/{id}/done": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Tick a notice off; 409 `already_told` if a colleague has */
        post: operations["ToTellController_tickOff"];
        /** Put a notice back on the list */
        delete: operations["ToTellController_putBack"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/accounts/{id}/login-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Issue a one-time login link, for a family that has no password */
        post: operations["ToTellController_issueLoginLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/unsubscribe": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Turn lesson reminders off, or a second guardian's copies, with the link in one */
        post: operations["UnsubscribeController_withButton"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/unsubscribe/one-click": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Changes nothing: leads to the page with the button */
        get: operations["UnsubscribeController_open"];
        put?: never;
        /** The same, as a mail program asks for it (RFC 8058) */
        post: operations["UnsubscribeController_oneClick"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks/whatsapp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Meta's handshake: echoes the challenge if the verify token is right */
        get: operations["WebhookController_handshake"];
        put?: never;
        /** Meta's receipts and families' replies, signed in X-Hub-Signature-256 */
        post: operations["WebhookController_receive"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/whatsapp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether automatic WhatsApp works, and the templates that Meta must approve */
        get: operations["WhatsAppController_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/whatsapp/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send one template, filled with made-up data, to a number */
        post: operations["WhatsAppController_sendTest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/replies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What people wrote to the school's WhatsApp number */
        get: operations["WhatsAppController_listReplies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/replies/{id}/done": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark a reply as dealt with */
        post: operations["WhatsAppController_markDone"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/statistics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The dashboard's four figures */
        get: operations["ReportsController_statistics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/features": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Which optional parts the school uses */
        get: operations["ReportsController_features"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/attention": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What needs attention, the most urgent first */
        get: operations["ReportsController_attention"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/attention/classes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The classes behind one concern */
        get: operations["ReportsController_classesOfConcern"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/timetable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Each tutor's weekly classes */
        get: operations["ReportsController_timetable"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/timetable/rooms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Each room's weekly classes */
        get: operations["ReportsController_timetableByRoom"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/demand": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Waiting learners by course and level, the largest group first */
        get: operations["ReportsController_demand"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/demand/heatmap": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** When waiting learners are free */
        get: operations["ReportsController_demandTimes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/trends": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Enrollment and fill rate, week by week up to now */
        get: operations["ReportsController_trends"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/audit-trail": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What happened to a class or a learner, the latest first */
        get: operations["ReportsController_auditTrail"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Money actions, changes of access, exports and changes of settings, the latest first */
        get: operations["ReportsController_schoolAudit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/students": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Learners, with their classes and requests */
        get: operations["StudentsController_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/students/statistics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The students page's figures */
        get: operations["StudentsController_statistics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/accounts/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What is stored about a family */
        get: operations["StudentsController_exportFamily"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/me/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What is stored about the caller's family */
        get: operations["StudentsController_exportOwn"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/today/lessons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Today's lessons that have not ended, or else those of the next day with any */
        get: operations["TodayController_lessons"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/today/absences": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who is excused or absent from one of today's lessons */
        get: operations["TodayController_absences"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/today/registers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Lessons of the last seven days with someone unmarked, the latest first */
        get: operations["TodayController_registers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/today/offers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Offers that await an answer, the most urgent first */
        get: operations["TodayController_offers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/classes/{id}/enrollments/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add several learners to a class in the order given, all or nothing */
        post: operations["GroupSeatsController_add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/students/{id}/merge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Merge a duplicate into this learner, with its history */
        post: operations["MergesController_learner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/accounts/{id}/merge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Merge a duplicate into this family, with its learners and history */
        post: operations["MergesController_family"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/walk-ins/lookalikes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The learners of the few families that share a phone, an address or a name with a newcomer */
        get: operations["WalkInsController_lookalikes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/walk-ins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Enter a family and its learner and seat them, all or nothing */
        post: operations["WalkInsController_admit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check a CSV, TSV or .xlsx file and, without dryRun, store all its rows or none */
        post: operations["ImportsController_run"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/imports/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What imports have left to do */
        get: operations["ImportsController_overview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/imports/progress/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How far the import with this progressId has come */
        get: operations["ImportsController_progressOf"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/imports/template.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A file to fill in, with three made-up rows */
        get: operations["ExportsController_template"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/students.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every learner, with their seats and open requests */
        get: operations["ExportsController_students"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/classes.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every class that has not ended */
        get: operations["ExportsController_classes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/classes/{id}/members.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The roster of a class */
        get: operations["ExportsController_members"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/bank-statements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Read a statement's deposits, and record those that quote a family's reference */
        post: operations["MoneyFilesController_statement"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/opening-balances": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Enter what each family owed, or had in credit, before billing started */
        post: operations["MoneyFilesController_openingBalances"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        School: {
            brandName: string;
            brandColor: string | null;
            /** @description A path on this site. Set by uploading a picture */
            logoUrl: string | null;
            homePictureUrl: string | null;
            /** @description By language. The built-in text stands in for a missing one */
            homeTitle: {
                en?: string;
                "zh-Hant"?: string;
                "zh-Hans"?: string;
            };
            homeText: {
                en?: string;
                "zh-Hant"?: string;
                "zh-Hans"?: string;
            };
            address: {
                en?: string;
                "zh-Hant"?: string;
                "zh-Hans"?: string;
            };
            phone: string | null;
            whatsappNumber: string | null;
            timeZone: string;
            /**
             * @description For mail to people who have not chosen one
             * @enum {string}
             */
            language: "en" | "zh-Hant" | "zh-Hans";
            supportEmail: string | null;
            privateTutorUrl: string | null;
            /** @description Empty: the site shows its built-in statement */
            collectionStatement: string;
            offerHours: number;
            /** @description Staff without an authenticator have only their own account page */
            requireSecondFactor: boolean;
            /** @description It cannot change once the ledger has an entry */
            currency: string;
            /** @description Leave with enough notice earns a make-up credit */
            makeUpCredits: boolean;
            creditNoticeHours: number;
            /** @description A learner who has this many earns no more by leave */
            maxOpenCredits: number;
            /** @description The days on which free times can be marked */
            gridDays: ("Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday")[];
            /**
             * @description The first half hour that can be marked
             * @example 9:30 AM
             */
            gridFirstTime: string;
            /**
             * @description The last
             * @example 9:30 AM
             */
            gridLastTime: string;
            /** @description Notices can go by automatic WhatsApp */
            hasWhatsApp: boolean;
            publicUrl: string;
        };
        Problem: {
            type: string;
            title: string;
            status: number;
            /** @description Stable, for programs */
            code: string;
            /** @description For people: in English, or in the language of the `Hoiban-Language` header */
            detail: string;
            /** @description What `detail` was filled with */
            values?: {
                [key: string]: string | number;
            };
            /** @description The first fault of each invalid field, in the language of `detail` */
            errors?: {
                [key: string]: string;
            };
            /** @description Message keys of `errors`, for translating */
            errorKeys?: {
                [key: string]: string;
            };
        };
        Settings: {
            brandName: string;
            brandColor: string | null;
            /** @description By language. The built-in text stands in for a missing one */
            homeTitle: {
                en?: string;
                "zh-Hant"?: string;
                "zh-Hans"?: string;
            };
            homeText: {
                en?: string;
                "zh-Hant"?: string;
                "zh-Hans"?: string;
            };
            address: {
                en?: string;
                "zh-Hant"?: string;
                "zh-Hans"?: string;
            };
            phone: string | null;
            whatsappNumber: string | null;
            timeZone: string;
            /**
             * @description For mail to people who have not chosen one
             * @enum {string}
             */
            language: "en" | "zh-Hant" | "zh-Hans";
            supportEmail: string | null;
            privateTutorUrl: string | null;
            /** @description Empty: the site shows its built-in statement */
            collectionStatement: string;
            /** @description The first admin's address until it is changed */
            notificationEmail: string | null;
            dailyDigest: boolean;
            weeklyDigest: boolean;
            offerHours: number;
            longWaitDays: number;
            autoApprove: boolean;
            /** @description Staff without an authenticator have only their own account page */
            requireSecondFactor: boolean;
            /** @description A staff login that is unused for so long ends */
            staffIdleMinutes: number | null;
            nightlyBackups: boolean;
            backupsKept: number;
            /** @description Holds automatic WhatsApp too */
            holdMail: boolean;
            /** @description How many people Meta lets the school message in 24 hours */
            whatsappDailyLimit: number;
            /** @description Leave with enough notice earns a make-up credit */
            makeUpCredits: boolean;
            creditNoticeHours: number;
            /** @description How long a credit lasts, from the day of the missed lesson */
            creditDays: number;
            /** @description A learner who has this many earns no more by leave */
            maxOpenCredits: number;
            /** @description It cannot change once the ledger has an entry */
            currency: string;
            billingStartMonth: string | null;
            /** @description Bills by itself on this day: for that month up to the 14th, and otherwise for the next */
            billingDay: number | null;
            paymentDays: number;
            overdueReminders: boolean;
            siblingDiscountPercent: number;
            /** @description A term price falls due in equal monthly parts */
            termInstalments: boolean;
            fpsId: string | null;
            /** @description Other ways to pay, shown with every invoice */
            paymentNote: string;
            /** @description The days on which free times can be marked */
            gridDays: ("Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday")[];
            /**
             * @description The first half hour that can be marked
             * @example 9:30 AM
             */
            gridFirstTime: string;
            /**
             * @description The last
             * @example 9:30 AM
             */
            gridLastTime: string;
            /** @description A path on this site. Set by uploading a picture */
            logoUrl: string | null;
            homePictureUrl: string | null;
        };
        Health: {
            /** @enum {string} */
            status: "ok";
            /** @description Present while something is wrong that does not stop bookings */
            troubles?: ("disk_full" | "disk_low" | "queues_down" | "paused_queues" | "failing_jobs" | "overdue_jobs")[];
        };
        Done: {
            /** @enum {boolean} */
            done: true;
        };
        Login: {
            /** Format: uuid */
            id: string;
            /** @description Like "Safari, iPhone". Empty if unknown */
            device: string;
            isCurrent: boolean;
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description To the minute for staff, and to the hour for others
             */
            lastSeenAt: string;
        };
        Account: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description Empty for a family that has only a phone */
            email: string;
            phone: string;
            /** @enum {string} */
            role: "student" | "admin" | "desk" | "ops";
            prefs: {
                /** @enum {string} */
                language?: "en" | "zh-Hant" | "zh-Hans";
                timeZone?: string;
                reminders?: boolean;
                /**
                 * @description Which comes first, for a family that has both
                 * @enum {string}
                 */
                channel?: "whatsapp" | "email" | "both";
                quiz?: {
                    /** @enum {string} */
                    background: "english_speaker" | "mandarin_speaker" | "cantonese_speaker" | "multilingual";
                    /** @enum {string} */
                    language: "mandarin" | "cantonese" | "both";
                    goals: ("conversation" | "business" | "exam_prep" | "academic_support" | "general")[];
                } | null;
            };
            learners: components["schemas"]["Learner"][];
            /** @description It is a tutor's login */
            isTutor: boolean;
            isEmailConfirmed: boolean;
            pendingEmail: string | null;
            /** @description False for a family that logs in by link */
            hasPassword: boolean;
            hasSecondFactor: boolean;
            /** @description They have agreed to automatic WhatsApp messages */
            whatsappConsent: boolean;
            /** @description A second guardian, who gets copies */
            guardian: components["schemas"]["Guardian"] | null;
        };
        Learner: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @enum {string} */
            ageBand: "kindergarten" | "primary" | "secondary" | "adult";
            isHolder: boolean;
        };
        Guardian: {
            name: string;
            email: string;
            phone: string;
            /** @description They have agreed to automatic WhatsApp messages */
            whatsappConsent: boolean;
        };
        Note: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            learnerId: string;
            text: string;
            authorName: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        StaffMember: {
            /** Format: uuid */
            id: string;
            name: string;
            email: string;
            /** @enum {string} */
            role: "student" | "admin" | "desk" | "ops";
            hasPassword: boolean;
            hasSecondFactor: boolean;
        };
        Tutor: {
            /** Format: uuid */
            id: string;
            name: string;
            email: string | null;
            phone: string | null;
            /** @description They have agreed to automatic WhatsApp messages */
            whatsappConsent: boolean;
            languages: ("mandarin" | "cantonese")[];
            availability: string[];
            /**
             * @description Where the grid ended when the hours were given
             * @example 9:30 AM
             */
            gridLastTime: string;
            /** @description The most weekly classes that matching gives this tutor */
            maxClasses: number;
            /** @enum {string|null} */
            mailLanguage: "en" | "zh-Hant" | "zh-Hans" | null;
            notes: string;
            isActive: boolean;
            /**
             * Format: uuid
             * @description The account that they log in with
             */
            userId: string | null;
            /** Format: date-time */
            createdAt: string;
            version: number;
        };
        Application: {
            /** Format: uuid */
            id: string;
            firstName: string;
            lastName: string;
            email: string;
            phoneNumber: string;
            subjects: string[];
            teachingExperience: string;
            teachingStyle: string;
            preferredStudentGroup: string[];
            familiarCurriculum: string[];
            availability: string[];
            resumeName: string;
            /** @enum {string} */
            status: "new" | "reviewing" | "accepted" | "rejected";
            notes: string;
            /** Format: uuid */
            tutorId: string | null;
            /** @description A tutor who seems to be this applicant, until accepted */
            likelyTutor: {
                /** Format: uuid */
                id: string;
                name: string;
            } | null;
            /** Format: date-time */
            createdAt: string;
            version: number;
        };
        ClassType: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @enum {string} */
            language: "mandarin" | "cantonese";
            category: string;
            description: string;
            isActive: boolean;
            minSize: number;
            maxSize: number;
            lessonMinutes: number;
            needsTutor: boolean;
            /** @description Matching gives its new classes a room. Otherwise they are online */
            needsRoom: boolean;
            price: components["schemas"]["Price"] | null;
            trialPrice: number | null;
            /** @description The school's own, from the lowest */
            levels: components["schemas"]["Level"][];
            suitableBackgrounds: ("english_speaker" | "mandarin_speaker" | "cantonese_speaker" | "multilingual")[];
        };
        Price: {
            /** @description In cents */
            amount: number;
            /** @enum {string} */
            per: "lesson" | "month" | "term";
        };
        Level: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @description Who may ask for it. Empty for all ages */
            ageBands: ("kindergarten" | "primary" | "secondary" | "adult")[];
            /** @description It follows the name */
            track: string;
        };
        AdminClassType: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @enum {string} */
            language: "mandarin" | "cantonese";
            category: string;
            description: string;
            isActive: boolean;
            minSize: number;
            maxSize: number;
            lessonMinutes: number;
            needsTutor: boolean;
            /** @description Matching gives its new classes a room. Otherwise they are online */
            needsRoom: boolean;
            price: components["schemas"]["Price"] | null;
            trialPrice: number | null;
            /** @description The school's own, from the lowest */
            levels: components["schemas"]["Level"][];
            suitableBackgrounds: ("english_speaker" | "mandarin_speaker" | "cantonese_speaker" | "multilingual")[];
            /** @description How many classes have this type */
            usageCount: number;
            version: number;
        };
        ClassTypeOutcome: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @enum {string} */
            language: "mandarin" | "cantonese";
            category: string;
            description: string;
            isActive: boolean;
            minSize: number;
            maxSize: number;
            lessonMinutes: number;
            needsTutor: boolean;
            /** @description Matching gives its new classes a room. Otherwise they are online */
            needsRoom: boolean;
            price: components["schemas"]["Price"] | null;
            trialPrice: number | null;
            /** @description The school's own, from the lowest */
            levels: components["schemas"]["Level"][];
            suitableBackgrounds: ("english_speaker" | "mandarin_speaker" | "cantonese_speaker" | "multilingual")[];
            /** @description How many classes have this type */
            usageCount: number;
            version: number;
            warnings: string[];
        };
        Class: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            classTypeId: string;
            classTypeName: string;
            classTypeCategory: string;
            /** @enum {string} */
            language: "mandarin" | "cantonese";
            /** @description Its own, if it has one */
            name: string | null;
            /** @enum {string} */
            day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
            /** @example 9:30 AM */
            time: string;
            meetings: components["schemas"]["Meeting"][];
            /** Format: uuid */
            roomId: string | null;
            /** @description Null when online */
            roomName: string | null;
            roomAddress: string | null;
            /** @enum {string} */
            visibility: "public" | "unlisted" | "private";
            allowsTrials: boolean;
            lessonMinutes: number;
            track: string | null;
            tutorName: string | null;
            /** Format: date */
            firstDate: string | null;
            /** Format: date */
            lastDate: string | null;
            /** @description Its own, or else the class type's */
            price: components["schemas"]["Price"] | null;
            trialPrice: number | null;
            feeNote: string | null;
            totalSpots: number;
            /** @description Those that are free on every coming date. Lowered by open offers too */
            spotsLeft: number;
            /**
             * Format: date
             * @description In a full class, the day after a leaver's last, if a spot is free from then on
             */
            nextSpotOn: string | null;
            currentEnrollment: number;
            waitlistCount: number;
            /** @enum {string} */
            status: "active" | "full" | "pending" | "cancelled" | "completed";
            /** @description False once no lesson is still to come, when nobody can join */
            hasLessonsLeft: boolean;
            /** @description Whether any of the caller's learners is enrolled */
            isEnrolled: boolean;
        };
        Meeting: {
            /** @enum {string} */
            day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
            /** @example 9:30 AM */
            time: string;
        };
        AdminClass: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            classTypeId: string;
            classTypeName: string;
            classTypeCategory: string;
            /** @enum {string} */
            language: "mandarin" | "cantonese";
            /** @description Its own, if it has one */
            name: string | null;
            /** @enum {string} */
            day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
            /** @example 9:30 AM */
            time: string;
            meetings: components["schemas"]["Meeting"][];
            /** Format: uuid */
            roomId: string | null;
            /** @description Null when online */
            roomName: string | null;
            roomAddress: string | null;
            /** @enum {string} */
            visibility: "public" | "unlisted" | "private";
            allowsTrials: boolean;
            lessonMinutes: number;
            track: string | null;
            tutorName: string | null;
            /** Format: date */
            firstDate: string | null;
            /** Format: date */
            lastDate: string | null;
            /** @description Its own, or else the class type's */
            price: components["schemas"]["Price"] | null;
            trialPrice: number | null;
            feeNote: string | null;
            totalSpots: number;
            /** @description Those that are free on every coming date. Lowered by open offers too */
            spotsLeft: number;
            /**
             * Format: date
             * @description In a full class, the day after a leaver's last, if a spot is free from then on
             */
            nextSpotOn: string | null;
            currentEnrollment: number;
            waitlistCount: number;
            /** @enum {string} */
            status: "active" | "full" | "pending" | "cancelled" | "completed";
            /** @description False once no lesson is still to come, when nobody can join */
            hasLessonsLeft: boolean;
            /** @description Whether any of the caller's learners is enrolled */
            isEnrolled: boolean;
            /** Format: uuid */
            tutorId: string | null;
            /** Format: uuid */
            termId: string | null;
            /**
             * Format: uuid
             * @description The class of the term before
             */
            followsId: string | null;
            meetingLink: string | null;
            hasOwnPrice: boolean;
            cancelReason: string | null;
            minSize: number;
            openOffers: number;
            fillRate: number;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            endedAt: string | null;
            version: number;
        };
        AdminClassDetails: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            classTypeId: string;
            classTypeName: string;
            classTypeCategory: string;
            /** @enum {string} */
            language: "mandarin" | "cantonese";
            /** @description Its own, if it has one */
            name: string | null;
            /** @enum {string} */
            day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
            /** @example 9:30 AM */
            time: string;
            meetings: components["schemas"]["Meeting"][];
            /** Format: uuid */
            roomId: string | null;
            /** @description Null when online */
            roomName: string | null;
            roomAddress: string | null;
            /** @enum {string} */
            visibility: "public" | "unlisted" | "private";
            allowsTrials: boolean;
            lessonMinutes: number;
            track: string | null;
            tutorName: string | null;
            /** Format: date */
            firstDate: string | null;
            /** Format: date */
            lastDate: string | null;
            /** @description Its own, or else the class type's */
            price: components["schemas"]["Price"] | null;
            trialPrice: number | null;
            feeNote: string | null;
            totalSpots: number;
            /** @description Those that are free on every coming date. Lowered by open offers too */
            spotsLeft: number;
            /**
             * Format: date
             * @description In a full class, the day after a leaver's last, if a spot is free from then on
             */
            nextSpotOn: string | null;
            currentEnrollment: number;
            waitlistCount: number;
            /** @enum {string} */
            status: "active" | "full" | "pending" | "cancelled" | "completed";
            /** @description False once no lesson is still to come, when nobody can join */
            hasLessonsLeft: boolean;
            /** @description Whether any of the caller's learners is enrolled */
            isEnrolled: boolean;
            /** Format: uuid */
            tutorId: string | null;
            /** Format: uuid */
            termId: string | null;
            /**
             * Format: uuid
             * @description The class of the term before
             */
            followsId: string | null;
            meetingLink: string | null;
            hasOwnPrice: boolean;
            cancelReason: string | null;
            minSize: number;
            openOffers: number;
            fillRate: number;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            endedAt: string | null;
            version: number;
            canDelete: boolean;
            termName: string | null;
            /**
             * Format: uuid
             * @description The class of the next term
             */
            followedById: string | null;
            /** @description Families that can be mailed and have a learner enrolled */
            familiesEnrolled: number;
            /** @description Those, and families holding an offer */
            familiesToldOfChange: number;
            /** @description Those, and families on the waitlist */
            familiesToldOfCancellation: number;
        };
        ClassOutcome: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            classTypeId: string;
            classTypeName: string;
            classTypeCategory: string;
            /** @enum {string} */
            language: "mandarin" | "cantonese";
            /** @description Its own, if it has one */
            name: string | null;
            /** @enum {string} */
            day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
            /** @example 9:30 AM */
            time: string;
            meetings: components["schemas"]["Meeting"][];
            /** Format: uuid */
            roomId: string | null;
            /** @description Null when online */
            roomName: string | null;
            roomAddress: string | null;
            /** @enum {string} */
            visibility: "public" | "unlisted" | "private";
            allowsTrials: boolean;
            lessonMinutes: number;
            track: string | null;
            tutorName: string | null;
            /** Format: date */
            firstDate: string | null;
            /** Format: date */
            lastDate: string | null;
            /** @description Its own, or else the class type's */
            price: components["schemas"]["Price"] | null;
            trialPrice: number | null;
            feeNote: string | null;
            totalSpots: number;
            /** @description Those that are free on every coming date. Lowered by open offers too */
            spotsLeft: number;
            /**
             * Format: date
             * @description In a full class, the day after a leaver's last, if a spot is free from then on
             */
            nextSpotOn: string | null;
            currentEnrollment: number;
            waitlistCount: number;
            /** @enum {string} */
            status: "active" | "full" | "pending" | "cancelled" | "completed";
            /** @description False once no lesson is still to come, when nobody can join */
            hasLessonsLeft: boolean;
            /** @description Whether any of the caller's learners is enrolled */
            isEnrolled: boolean;
            /** Format: uuid */
            tutorId: string | null;
            /** Format: uuid */
            termId: string | null;
            /**
             * Format: uuid
             * @description The class of the term before
             */
            followsId: string | null;
            meetingLink: string | null;
            hasOwnPrice: boolean;
            cancelReason: string | null;
            minSize: number;
            openOffers: number;
            fillRate: number;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            endedAt: string | null;
            version: number;
            canDelete: boolean;
            termName: string | null;
            /**
             * Format: uuid
             * @description The class of the next term
             */
            followedById: string | null;
            /** @description Families that can be mailed and have a learner enrolled */
            familiesEnrolled: number;
            /** @description Those, and families holding an offer */
            familiesToldOfChange: number;
            /** @description Those, and families on the waitlist */
            familiesToldOfCancellation: number;
            effects: components["schemas"]["Effects"];
        };
        Effects: {
            /** @description The first 200 */
            classes: {
                /** Format: uuid */
                classId: string;
                classTypeName: string;
                /** @description The class's own name, if it has one */
                className: string | null;
                track: string | null;
                /** @enum {string} */
                day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
                /** @example 9:30 AM */
                time: string;
                meetings: components["schemas"]["Meeting"][];
                /** Format: date */
                firstDate: string | null;
                /** Format: date */
                lastDate: string | null;
                /**
                 * @description Null for a new class
                 * @enum {string|null}
                 */
                before: "active" | "full" | "pending" | "cancelled" | "completed" | null;
                /**
                 * @description Null for a deleted class
                 * @enum {string|null}
                 */
                after: "active" | "full" | "pending" | "cancelled" | "completed" | null;
                /** @description What was edited */
                fields: string[];
                /** @description Lessons that only follow this change, and are not listed */
                lessonsFollowing: number;
            }[];
            /** @description The first 200 */
            lessons: {
                /** Format: uuid */
                classId: string;
                classTypeName: string;
                /** @description The class's own name, if it has one */
                className: string | null;
                track: string | null;
                /** Format: uuid */
                lessonId: string;
                /** @description Null for a new lesson */
                before: components["schemas"]["LessonState"] | null;
                after: components["schemas"]["LessonState"];
                /** @description It corrects the record, and nobody is told */
                isPast: boolean;
            }[];
            lessonCount: number;
            /** @description Seats, offers and waitlist places; the first 200 */
            places: {
                /** Format: uuid */
                classId: string;
                classTypeName: string;
                /** @description The class's own name, if it has one */
                className: string | null;
                track: string | null;
                /** @enum {string} */
                day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
                /** @example 9:30 AM */
                time: string;
                meetings: components["schemas"]["Meeting"][];
                /** Format: date */
                firstDate: string | null;
                /** Format: date */
                lastDate: string | null;
                learnerName: string;
                /**
                 * @description Null for a new place
                 * @enum {string|null}
                 */
                before: "waitlisted" | "offered" | "enrolled" | "left" | "declined" | "expired" | "cancelled" | null;
                /** @enum {string} */
                after: "waitlisted" | "offered" | "enrolled" | "left" | "declined" | "expired" | "cancelled";
                /** Format: date */
                startsOn: string | null;
                /** Format: date */
                endsOn: string | null;
            }[];
            /** @description Make-ups and trials that are booked or called off; the first 200 */
            guests: {
                /** Format: uuid */
                classId: string;
                classTypeName: string;
                /** @description The class's own name, if it has one */
                className: string | null;
                track: string | null;
                learnerName: string;
                /** @enum {string} */
                kind: "makeup" | "trial";
                /** Format: date-time */
                startsAt: string;
                isBooked: boolean;
            }[];
            /** @description Make-up credits */
            creditsGiven: number;
            audience: components["schemas"]["LessonAudience"];
            warnings: string[];
        };
        LessonState: {
            /** Format: date-time */
            startsAt: string;
            /** Format: date-time */
            endsAt: string;
            tutorName: string | null;
            roomName: string | null;
            isCancelled: boolean;
            closureName: string | null;
        };
        LessonAudience: {
            learners: number;
            /** @description Each gets one automatic notice */
            families: number;
            /** @description Each gets one automatic notice */
            tutors: number;
            /** @description Names of the families and tutors whom staff must tell */
            unreachable: string[];
            /** @description The same people. All go on the To tell list, except a tutor who has no phone or address */
            toTell: {
                name: string;
                phone: string;
                isListed: boolean;
            }[];
        };
        DoneWithEffects: {
            /** @enum {boolean} */
            done: true;
            effects: components["schemas"]["Effects"];
        };
        Enrollment: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            classId: string;
            /** Format: uuid */
            learnerId: string;
            /** @enum {string} */
            status: "waitlisted" | "offered" | "enrolled" | "left" | "declined" | "expired" | "cancelled";
            /** @enum {string} */
            source: "direct" | "waitlist" | "proposal" | "staff" | "import" | "renewal";
            waitlistPosition: number | null;
            /**
             * Format: date-time
             * @description It may become later while its notice is delayed, never earlier
             */
            offerExpiresAt: string | null;
            /** Format: date */
            startsOn: string | null;
            /** Format: date */
            endsOn: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            enrolledAt: string | null;
            /** Format: date-time */
            endedAt: string | null;
        };
        MyEnrollment: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            classId: string;
            /** Format: uuid */
            learnerId: string;
            /** @enum {string} */
            status: "waitlisted" | "offered" | "enrolled" | "left" | "declined" | "expired" | "cancelled";
            /** @enum {string} */
            source: "direct" | "waitlist" | "proposal" | "staff" | "import" | "renewal";
            waitlistPosition: number | null;
            /**
             * Format: date-time
             * @description It may become later while its notice is delayed, never earlier
             */
            offerExpiresAt: string | null;
            /** Format: date */
            startsOn: string | null;
            /** Format: date */
            endsOn: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            enrolledAt: string | null;
            /** Format: date-time */
            endedAt: string | null;
            learnerName: string;
            /** @description Only while enrolled */
            meetingLink: string | null;
            class: components["schemas"]["Class"];
            /** @description On a waitlist: the learner is passed over while they hold a seat in this other class */
            clash: {
                classTypeName: string;
                /** @description The class's own name, if it has one */
                className: string | null;
                /** @enum {string} */
                day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
                /** @example 9:30 AM */
                time: string;
                meetings: components["schemas"]["Meeting"][];
            } | null;
        };
        Member: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            classId: string;
            /** Format: uuid */
            learnerId: string;
            /** @enum {string} */
            status: "waitlisted" | "offered" | "enrolled" | "left" | "declined" | "expired" | "cancelled";
            /** @enum {string} */
            source: "direct" | "waitlist" | "proposal" | "staff" | "import" | "renewal";
            waitlistPosition: number | null;
            /**
             * Format: date-time
             * @description It may become later while its notice is delayed, never earlier
             */
            offerExpiresAt: string | null;
            /** Format: date */
            startsOn: string | null;
            /** Format: date */
            endsOn: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            enrolledAt: string | null;
            /** Format: date-time */
            endedAt: string | null;
            /** Format: uuid */
            userId: string;
            name: string;
            email: string;
            phone: string;
            /** @description False for a family that is not invited, or has no address */
            isContactable: boolean;
        };
        SeatOutcome: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            classId: string;
            /** Format: uuid */
            learnerId: string;
            /** @enum {string} */
            status: "waitlisted" | "offered" | "enrolled" | "left" | "declined" | "expired" | "cancelled";
            /** @enum {string} */
            source: "direct" | "waitlist" | "proposal" | "staff" | "import" | "renewal";
            waitlistPosition: number | null;
            /**
             * Format: date-time
             * @description It may become later while its notice is delayed, never earlier
             */
            offerExpiresAt: string | null;
            /** Format: date */
            startsOn: string | null;
            /** Format: date */
            endsOn: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            enrolledAt: string | null;
            /** Format: date-time */
            endedAt: string | null;
            effects: components["schemas"]["Effects"];
        };
        Attendee: {
            /** Format: uuid */
            learnerId: string;
            name: string;
            /** @enum {string|null} */
            status: "present" | "late" | "absent" | "excused" | null;
            alert: string;
            /** @description The family's */
            phone: string;
            /**
             * @description Null for a member
             * @enum {string|null}
             */
            guestKind: "makeup" | "trial" | null;
            /** @description A guest who keeps their seat, though the class has filled since */
            isExtra: boolean;
        };
        TutorHours: {
            /**
             * Format: uuid
             * @description Null for lessons that had no tutor
             */
            tutorId: string | null;
            tutorName: string | null;
            lessons: number;
            asSubstitute: number;
            /** @description Lessons that are counted, though nobody had a seat in them */
            withoutLearners: number;
            minutes: number;
        };
        CalendarFeed: {
            /** @description Anyone who has it can read the calendar. Null while there is none. */
            url: string | null;
            /** @description Links that subscribe to it. `apple` is webcal://, which Android cannot open */
            subscribe: {
                apple: string;
                google: string;
                outlook: string;
                outlookWork: string;
            } | null;
        };
        EnrollmentCalendar: {
            /** Format: uuid */
            enrollmentId: string;
            /** @description What the links and the file call each lesson */
            title: string;
            /** @description The school's */
            timeZone: string;
            /** @description The next one that is not today; both links and the file name it */
            firstLesson: components["schemas"]["Lesson"] | null;
            /** @description One that starts later today */
            lessonToday: components["schemas"]["Lesson"] | null;
            /** @description The first that has not ended and that they will be in, even if it is under way */
            nextLesson: components["schemas"]["Lesson"] | null;
            /** @description All that have not ended, in order, cancelled ones included */
            lessons: components["schemas"]["Lesson"][];
            /** @description Those from which the learner is on leave */
            leaveLessonIds: string[];
            /** @description Null without a seat or a first lesson */
            googleUrl: string | null;
            /** @description For a personal Microsoft account */
            outlookUrl: string | null;
            /** @description For a work or school account */
            outlookWorkUrl: string | null;
        };
        Lesson: {
            /** Format: uuid */
            id: string;
            /** Format: date-time */
            startsAt: string;
            /** Format: date-time */
            endsAt: string;
            isCancelled: boolean;
            /** @description The holiday or closure that cancelled it */
            closureName: string | null;
            /**
             * Format: date-time
             * @description When it was first to start, if it has been moved
             */
            movedFrom: string | null;
            isMakeUp: boolean;
            /** @description Its tutor is not the class's own */
            hasSubstitute: boolean;
            tutorName: string | null;
            /** @description Null when online */
            roomName: string | null;
            roomAddress: string | null;
            /** @description Its place is not the class's own */
            hasOwnRoom: boolean;
            /** @description What staff wrote to families about the latest change */
            note: string | null;
        };
        Closure: {
            name: string;
            /** Format: date */
            firstDate: string;
            /** Format: date */
            lastDate: string;
            startTime: string | null;
            endTime: string | null;
            /** Format: uuid */
            id: string;
            /** Format: date-time */
            startsAt: string;
            /** Format: date-time */
            endsAt: string;
            sparesOnline: boolean;
            /**
             * @description What members get for a lesson that it cancels. Null: a fee credit for a per-lesson price, and otherwise nothing
             * @enum {string|null}
             */
            compensation: "fee_credit" | "makeup_credit" | "nothing" | null;
            lessonsCancelled: number;
            /** @description Classes that meet despite it */
            optOuts: number;
        };
        ClosureDrafts: {
            /** @description Ready for POST /admin/closures/batch */
            closures: components["schemas"]["ClosureDraft"][];
            skipped: {
                name: string;
                reason: string;
            }[];
        };
        ClosureDraft: {
            name: string;
            /** Format: date */
            firstDate: string;
            /** Format: date */
            lastDate: string;
            startTime: string | null;
            endTime: string | null;
        };
        ClosureClass: {
            /**
             * Format: uuid
             * @description The same as classId
             */
            id: string;
            /** Format: uuid */
            classId: string;
            classTypeName: string;
            /** @description The class's own name, if it has one */
            className: string | null;
            track: string | null;
            /** @enum {string} */
            day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
            /** @example 9:30 AM */
            time: string;
            meetings: components["schemas"]["Meeting"][];
            /** Format: date */
            firstDate: string | null;
            /** Format: date */
            lastDate: string | null;
            tutorName: string | null;
            isOptedOut: boolean;
        };
        ClosureOutcome: {
            closures: components["schemas"]["Closure"][];
            cancelled: number;
            restored: number;
            /** @description The first 200 of those, as they now stand */
            lessons: components["schemas"]["AdminLesson"][];
            /** @description Lessons that it newly covers and that have begun, whether cancelled or spared */
            pastLessons: number;
            /** @description Lessons that stay cancelled, because something else has taken their time */
            exceptions: {
                lesson: components["schemas"]["AdminLesson"];
                reason: string;
            }[];
            audience: components["schemas"]["LessonAudience"];
            effects: components["schemas"]["Effects"];
        };
        AdminLesson: {
            /** Format: uuid */
            id: string;
            /** Format: date-time */
            startsAt: string;
            /** Format: date-time */
            endsAt: string;
            isCancelled: boolean;
            /** @description The holiday or closure that cancelled it */
            closureName: string | null;
            /**
             * Format: date-time
             * @description When it was first to start, if it has been moved
             */
            movedFrom: string | null;
            isMakeUp: boolean;
            /** @description Its tutor is not the class's own */
            hasSubstitute: boolean;
            tutorName: string | null;
            /** @description Null when online */
            roomName: string | null;
            roomAddress: string | null;
            /** @description Its place is not the class's own */
            hasOwnRoom: boolean;
            /** @description What staff wrote to families about the latest change */
            note: string | null;
            /** Format: uuid */
            classId: string;
            classTypeName: string;
            /** @description The class's own name, if it has one */
            className: string | null;
            /** @enum {string} */
            language: "mandarin" | "cantonese";
            track: string | null;
            /**
             * Format: date
             * @description In the school's zone
             */
            date: string;
            time: string;
            lessonMinutes: number;
            /** Format: uuid */
            tutorId: string | null;
            /** Format: uuid */
            roomId: string | null;
            /** Format: uuid */
            closureId: string | null;
            hasBegun: boolean;
            isClassActive: boolean;
            /** @description Those who hold a seat, or held one at the time */
            learners: number;
            /** @description Of the learners */
            guests: number;
            /** @description Of the learners */
            onLeave: number;
            marked: number;
            /** @description Present or late */
            attended: number;
        };
        Substitute: {
            /** Format: uuid */
            tutorId: string;
            name: string;
            /** @description The class's own tutor */
            isOwn: boolean;
            /** @description The class that they teach then, which rules them out */
            busyWith: string | null;
            isOutsideHours: boolean;
        };
        RoomChoice: {
            /** Format: uuid */
            roomId: string;
            name: string;
            /** @description The class's own room */
            isOwn: boolean;
            /** @description The class that has it then */
            busyWith: string | null;
        };
        LessonOutcome: {
            lesson: components["schemas"]["AdminLesson"];
            audience: components["schemas"]["LessonAudience"];
            /** @description Names of the closures in which the lesson takes place anyway */
            heldDespite: string[];
            effects: components["schemas"]["Effects"];
        };
        Room: {
            /** Format: uuid */
            id: string;
            name: string;
            address: string | null;
            capacity: number | null;
            /** @description False once archived: it keeps its lessons and gets no new class */
            isActive: boolean;
            /** @description The classes that meet in it and have not ended */
            classCount: number;
            version: number;
        };
        TermClass: {
            /** Format: uuid */
            classId: string;
            classTypeName: string;
            /** @description The class's own name, if it has one */
            className: string | null;
            track: string | null;
            /** @enum {string} */
            day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
            /** @example 9:30 AM */
            time: string;
            meetings: components["schemas"]["Meeting"][];
            /** @description Null when online */
            roomName: string | null;
            tutorName: string | null;
            /** Format: date */
            firstDate: string | null;
            /** Format: date */
            lastDate: string | null;
            members: number;
        };
        TermOutcome: {
            /**
             * Format: uuid
             * @description Null in a preview, and if nothing was copied
             */
            termId: string | null;
            classes: {
                /** Format: uuid */
                classId: string;
                classTypeName: string;
                /** @description The class's own name, if it has one */
                className: string | null;
                track: string | null;
                /** @enum {string} */
                day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
                /** @example 9:30 AM */
                time: string;
                meetings: components["schemas"]["Meeting"][];
                /** @description Null when online */
                roomName: string | null;
                tutorName: string | null;
                /** Format: date */
                firstDate: string | null;
                /** Format: date */
                lastDate: string | null;
                members: number;
                /**
                 * Format: uuid
                 * @description Null if the class could not be copied
                 */
                newClassId: string | null;
                problem: string | null;
                /**
                 * Format: date
                 * @description The new last date of a class that would have run into the new term
                 */
                endsOn: string | null;
                lessons: number;
                /** @description Lessons that stay cancelled, moved, handed over or held despite a closure */
                carriedOver: number;
                offers: number;
                /** @description Members who have a seat without being asked */
                carried: number;
                notOffered: {
                    name: string;
                    reason: string;
                }[];
            }[];
            familiesOffered: number;
            /** @description Families in the classes that get a new last date */
            familiesToldOfEnd: number;
            effects: components["schemas"]["Effects"];
        };
        TermProgress: {
            done: number;
            total: number;
        };
        Term: {
            /** Format: uuid */
            id: string;
            name: string;
            /** Format: date */
            firstDate: string;
            /** Format: date */
            lastDate: string;
            /** Format: date */
            holdUntil: string | null;
            classCount: number;
            answers: {
                [key: string]: number;
            };
            /** @description Held seats whose family has not been told */
            unreached: number;
        };
        Renewal: {
            /** @description The class and the learner together */
            id: string;
            /**
             * Format: uuid
             * @description The new term's class
             */
            classId: string;
            classTypeName: string;
            /** @description The class's own name, if it has one */
            className: string | null;
            track: string | null;
            /** @enum {string} */
            day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
            /** @example 9:30 AM */
            time: string;
            meetings: components["schemas"]["Meeting"][];
            /** Format: uuid */
            learnerId: string;
            name: string;
            accountName: string;
            phone: string;
            /** @enum {string} */
            answer: "silent" | "no_seat" | "yes" | "no";
            /** Format: uuid */
            enrollmentId: string | null;
            /**
             * @description Of their place in the new class
             * @enum {string|null}
             */
            status: "waitlisted" | "offered" | "enrolled" | "left" | "declined" | "expired" | "cancelled" | null;
            /** Format: date-time */
            offerExpiresAt: string | null;
            /** @description The family has not been told of its held seat, which cannot lapse until it is */
            isUnreached: boolean;
        };
        RenewalOutcome: {
            /** @description The class and the learner together */
            id: string;
            /**
             * Format: uuid
             * @description The new term's class
             */
            classId: string;
            classTypeName: string;
            /** @description The class's own name, if it has one */
            className: string | null;
            track: string | null;
            /** @enum {string} */
            day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
            /** @example 9:30 AM */
            time: string;
            meetings: components["schemas"]["Meeting"][];
            /** Format: uuid */
            learnerId: string;
            name: string;
            accountName: string;
            phone: string;
            /** @enum {string} */
            answer: "silent" | "no_seat" | "yes" | "no";
            /** Format: uuid */
            enrollmentId: string | null;
            /**
             * @description Of their place in the new class
             * @enum {string|null}
             */
            status: "waitlisted" | "offered" | "enrolled" | "left" | "declined" | "expired" | "cancelled" | null;
            /** Format: date-time */
            offerExpiresAt: string | null;
            /** @description The family has not been told of its held seat, which cannot lapse until it is */
            isUnreached: boolean;
            effects: components["schemas"]["Effects"];
        };
        Leave: {
            /** Format: uuid */
            lessonId: string;
            /** Format: uuid */
            learnerId: string;
            credit: components["schemas"]["Credit"] | null;
            /**
             * @description Null with a credit, and for a repeat
             * @enum {string|null}
             */
            whyNoCredit: "not_offered" | "too_late" | "too_many" | null;
        };
        Credit: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            learnerId: string;
            learnerName: string;
            /** @enum {string} */
            status: "open" | "spent" | "expired" | "revoked";
            /**
             * Format: date
             * @description The last day on which its lesson can be
             */
            expiresOn: string;
            /** Format: uuid */
            classTypeId: string;
            classTypeName: string;
            track: string | null;
            /** @enum {string} */
            cause: "leave" | "cancellation" | "staff";
            /**
             * Format: date-time
             * @description The start of the lesson that it makes up for
             */
            missedAt: string | null;
        };
        NamedLesson: {
            /** Format: uuid */
            id: string;
            /** Format: date-time */
            startsAt: string;
            /** Format: date-time */
            endsAt: string;
            isCancelled: boolean;
            /** @description The holiday or closure that cancelled it */
            closureName: string | null;
            /**
             * Format: date-time
             * @description When it was first to start, if it has been moved
             */
            movedFrom: string | null;
            isMakeUp: boolean;
            /** @description Its tutor is not the class's own */
            hasSubstitute: boolean;
            tutorName: string | null;
            /** @description Null when online */
            roomName: string | null;
            roomAddress: string | null;
            /** @description Its place is not the class's own */
            hasOwnRoom: boolean;
            /** @description What staff wrote to families about the latest change */
            note: string | null;
            /** Format: uuid */
            classId: string;
            /** Format: uuid */
            classTypeId: string;
            classTypeName: string;
            /** @description The class's own name, if it has one */
            className: string | null;
            track: string | null;
        };
        Guest: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "makeup" | "trial";
            /** Format: uuid */
            learnerId: string;
            learnerName: string;
            accountName: string;
            phone: string;
            /** Format: uuid */
            creditId: string | null;
            /** @description False once it is given back, or its lesson is cancelled */
            isBooked: boolean;
            lesson: components["schemas"]["NamedLesson"];
            hasBegun: boolean;
            /** @description While it is booked, until the lesson ends */
            meetingLink: string | null;
            /** @enum {string|null} */
            mark: "present" | "late" | "absent" | "excused" | null;
            /** @description The learner has a seat in this class type, or has taken one since */
            hasJoined: boolean;
            /**
             * Format: uuid
             * @description The lesson's class, or its next term if it has no lesson left. Null if a family cannot join either
             */
            joinClassId: string | null;
        };
        AttendedLesson: {
            /** Format: uuid */
            id: string;
            /** Format: date-time */
            startsAt: string;
            /** Format: date-time */
            endsAt: string;
            isCancelled: boolean;
            /** @description The holiday or closure that cancelled it */
            closureName: string | null;
            /**
             * Format: date-time
             * @description When it was first to start, if it has been moved
             */
            movedFrom: string | null;
            isMakeUp: boolean;
            /** @description Its tutor is not the class's own */
            hasSubstitute: boolean;
            tutorName: string | null;
            /** @description Null when online */
            roomName: string | null;
            roomAddress: string | null;
            /** @description Its place is not the class's own */
            hasOwnRoom: boolean;
            /** @description What staff wrote to families about the latest change */
            note: string | null;
            /** Format: uuid */
            classId: string;
            /** Format: uuid */
            classTypeId: string;
            classTypeName: string;
            /** @description The class's own name, if it has one */
            className: string | null;
            track: string | null;
            /** Format: uuid */
            learnerId: string;
            learnerName: string;
            /** @enum {string|null} */
            mark: "present" | "late" | "absent" | "excused" | null;
            /** @description What the tutor wrote for families */
            sharedNote: string | null;
        };
        GuestOutcome: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "makeup" | "trial";
            /** Format: uuid */
            learnerId: string;
            learnerName: string;
            accountName: string;
            phone: string;
            /** Format: uuid */
            creditId: string | null;
            /** @description False once it is given back, or its lesson is cancelled */
            isBooked: boolean;
            lesson: components["schemas"]["NamedLesson"];
            hasBegun: boolean;
            /** @description While it is booked, until the lesson ends */
            meetingLink: string | null;
            /** @enum {string|null} */
            mark: "present" | "late" | "absent" | "excused" | null;
            /** @description The learner has a seat in this class type, or has taken one since */
            hasJoined: boolean;
            /**
             * Format: uuid
             * @description The lesson's class, or its next term if it has no lesson left. Null if a family cannot join either
             */
            joinClassId: string | null;
            effects: components["schemas"]["Effects"];
        };
        Teacher: {
            /** Format: uuid */
            id: string;
            name: string;
            availability: string[];
        };
        TaughtLesson: {
            /** Format: uuid */
            id: string;
            /** Format: date-time */
            startsAt: string;
            /** Format: date-time */
            endsAt: string;
            isCancelled: boolean;
            /** @description The holiday or closure that cancelled it */
            closureName: string | null;
            /**
             * Format: date-time
             * @description When it was first to start, if it has been moved
             */
            movedFrom: string | null;
            isMakeUp: boolean;
            /** @description Its tutor is not the class's own */
            hasSubstitute: boolean;
            tutorName: string | null;
            /** @description Null when online */
            roomName: string | null;
            roomAddress: string | null;
            /** @description Its place is not the class's own */
            hasOwnRoom: boolean;
            /** @description What staff wrote to families about the latest change */
            note: string | null;
            /** Format: uuid */
            classId: string;
            classTypeName: string;
            /** @description The class's own name, if it has one */
            className: string | null;
            /** @enum {string} */
            language: "mandarin" | "cantonese";
            track: string | null;
            /**
             * Format: date
             * @description In the school's zone
             */
            date: string;
            time: string;
            lessonMinutes: number;
            /** Format: uuid */
            tutorId: string | null;
            /** Format: uuid */
            roomId: string | null;
            /** Format: uuid */
            closureId: string | null;
            hasBegun: boolean;
            isClassActive: boolean;
            /** @description Those who hold a seat, or held one at the time */
            learners: number;
            /** @description Of the learners */
            guests: number;
            /** @description Of the learners */
            onLeave: number;
            marked: number;
            /** @description Present or late */
            attended: number;
            meetingLink: string | null;
            isCoverAsked: boolean;
        };
        Pupil: {
            /** Format: uuid */
            learnerId: string;
            name: string;
            /** @enum {string|null} */
            status: "present" | "late" | "absent" | "excused" | null;
            alert: string;
            /**
             * @description Null for a member
             * @enum {string|null}
             */
            guestKind: "makeup" | "trial" | null;
            /** @description A guest who keeps their seat, though the class has filled since */
            isExtra: boolean;
        };
        LessonNotes: {
            note: components["schemas"]["TutorNote"] | null;
            /** @description The latest few of the class's lessons before it, last term's too */
            earlier: components["schemas"]["TutorNote"][];
        };
        TutorNote: {
            /** Format: uuid */
            lessonId: string;
            /** Format: date-time */
            startsAt: string;
            tutorName: string | null;
            text: string;
            isShared: boolean;
        };
        CoverRequest: {
            /**
             * Format: uuid
             * @description The lesson's
             */
            id: string;
            lesson: components["schemas"]["AdminLesson"];
            reason: string;
            /** @description Those who teach its language and have no lesson then */
            freeTutors: components["schemas"]["Substitute"][];
        };
        Heatmap: {
            /** @description For each mark, the learners who are still waiting */
            heatmap: {
                [key: string]: number;
            };
        };
        SubmittedRequest: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            classTypeId: string;
            classTypeName: string;
            lessonMinutes: number;
            /** @description No new class is formed while it is */
            isCourseArchived: boolean;
            /** Format: uuid */
            learnerId: string;
            learnerName: string;
            availabilities: string[];
            ifNeeded: string[];
            withSiblings: boolean;
            /**
             * @description Where the grid ended when the times were given. Later half hours were not asked about
             * @example 9:30 AM
             */
            gridLastTime: string;
            /** @enum {string|null} */
            goal: "hsk" | "exam" | "conversational" | null;
            /** @enum {string|null} */
            goalLevel: "1" | "2" | "3" | "4" | "5" | "6" | null;
            /** @enum {string|null} */
            examType: "IGCSE 0523" | "IGCSE 0547" | "IB SL" | "IB HL" | "A-Level" | "DSE" | null;
            examYearPhase: string | null;
            /** @enum {string|null} */
            cantoneseLevel: "beginner" | "intermediate" | "advanced" | null;
            track: string;
            /** @enum {string} */
            status: "waiting" | "offered" | "placed" | "paused" | "withdrawn";
            /**
             * Format: date-time
             * @description The first date, which edits keep
             */
            submittedAt: string;
            waitedDays: number;
            /** @description A class has been found, and awaits approval by staff */
            isProposed: boolean;
            /**
             * Format: uuid
             * @description The offer or seat that stops the request from waiting
             */
            enrollmentId: string | null;
            /** Format: uuid */
            classId: string | null;
            /** @description False if the times and goal were already stored; no mail is then sent */
            isChanged: boolean;
        };
        MyRequest: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            classTypeId: string;
            classTypeName: string;
            lessonMinutes: number;
            /** @description No new class is formed while it is */
            isCourseArchived: boolean;
            /** Format: uuid */
            learnerId: string;
            learnerName: string;
            availabilities: string[];
            ifNeeded: string[];
            withSiblings: boolean;
            /**
             * @description Where the grid ended when the times were given. Later half hours were not asked about
             * @example 9:30 AM
             */
            gridLastTime: string;
            /** @enum {string|null} */
            goal: "hsk" | "exam" | "conversational" | null;
            /** @enum {string|null} */
            goalLevel: "1" | "2" | "3" | "4" | "5" | "6" | null;
            /** @enum {string|null} */
            examType: "IGCSE 0523" | "IGCSE 0547" | "IB SL" | "IB HL" | "A-Level" | "DSE" | null;
            examYearPhase: string | null;
            /** @enum {string|null} */
            cantoneseLevel: "beginner" | "intermediate" | "advanced" | null;
            track: string;
            /** @enum {string} */
            status: "waiting" | "offered" | "placed" | "paused" | "withdrawn";
            /**
             * Format: date-time
             * @description The first date, which edits keep
             */
            submittedAt: string;
            waitedDays: number;
            /** @description A class has been found, and awaits approval by staff */
            isProposed: boolean;
            /**
             * Format: uuid
             * @description The offer or seat that stops the request from waiting
             */
            enrollmentId: string | null;
            /** Format: uuid */
            classId: string | null;
            hints: components["schemas"]["Hint"][];
        };
        Hint: {
            /**
             * @description Taking it adds `marks`, joins the class, or moves the request to `track`
             * @enum {string}
             */
            kind: "extra_time" | "existing_class" | "other_level";
            /** @enum {string} */
            day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
            /** @example 9:30 AM */
            time: string;
            /** @description The half hours that the learner has not marked */
            marks: string[];
            /** @description How many classmates there would be */
            others: number;
            track: string;
            /** Format: uuid */
            classId: string | null;
            /** @description Of an existing class */
            meetings?: components["schemas"]["Meeting"][];
            spotsLeft: number | null;
        };
        AvailabilityRequest: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            classTypeId: string;
            classTypeName: string;
            lessonMinutes: number;
            /** @description No new class is formed while it is */
            isCourseArchived: boolean;
            /** Format: uuid */
            learnerId: string;
            learnerName: string;
            availabilities: string[];
            ifNeeded: string[];
            withSiblings: boolean;
            /**
             * @description Where the grid ended when the times were given. Later half hours were not asked about
             * @example 9:30 AM
             */
            gridLastTime: string;
            /** @enum {string|null} */
            goal: "hsk" | "exam" | "conversational" | null;
            /** @enum {string|null} */
            goalLevel: "1" | "2" | "3" | "4" | "5" | "6" | null;
            /** @enum {string|null} */
            examType: "IGCSE 0523" | "IGCSE 0547" | "IB SL" | "IB HL" | "A-Level" | "DSE" | null;
            examYearPhase: string | null;
            /** @enum {string|null} */
            cantoneseLevel: "beginner" | "intermediate" | "advanced" | null;
            track: string;
            /** @enum {string} */
            status: "waiting" | "offered" | "placed" | "paused" | "withdrawn";
            /**
             * Format: date-time
             * @description The first date, which edits keep
             */
            submittedAt: string;
            waitedDays: number;
            /** @description A class has been found, and awaits approval by staff */
            isProposed: boolean;
            /**
             * Format: uuid
             * @description The offer or seat that stops the request from waiting
             */
            enrollmentId: string | null;
            /** Format: uuid */
            classId: string | null;
        };
        AdminRequest: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            classTypeId: string;
            classTypeName: string;
            lessonMinutes: number;
            /** @description No new class is formed while it is */
            isCourseArchived: boolean;
            /** Format: uuid */
            learnerId: string;
            learnerName: string;
            availabilities: string[];
            ifNeeded: string[];
            withSiblings: boolean;
            /**
             * @description Where the grid ended when the times were given. Later half hours were not asked about
             * @example 9:30 AM
             */
            gridLastTime: string;
            /** @enum {string|null} */
            goal: "hsk" | "exam" | "conversational" | null;
            /** @enum {string|null} */
            goalLevel: "1" | "2" | "3" | "4" | "5" | "6" | null;
            /** @enum {string|null} */
            examType: "IGCSE 0523" | "IGCSE 0547" | "IB SL" | "IB HL" | "A-Level" | "DSE" | null;
            examYearPhase: string | null;
            /** @enum {string|null} */
            cantoneseLevel: "beginner" | "intermediate" | "advanced" | null;
            track: string;
            /** @enum {string} */
            status: "waiting" | "offered" | "placed" | "paused" | "withdrawn";
            /**
             * Format: date-time
             * @description The first date, which edits keep
             */
            submittedAt: string;
            waitedDays: number;
            /** @description A class has been found, and awaits approval by staff */
            isProposed: boolean;
            /**
             * Format: uuid
             * @description The offer or seat that stops the request from waiting
             */
            enrollmentId: string | null;
            /** Format: uuid */
            classId: string | null;
            /** Format: uuid */
            userId: string;
            email: string;
            phone: string;
            isContactable: boolean;
            /** Format: uuid */
            proposalId: string | null;
            /**
             * @description Set while waiting outside any proposal
             * @enum {string|null}
             */
            reason: "too_few" | "no_shared_hour" | "no_tutor" | "no_room" | "clash" | "seats_taken" | "dismissed" | "archived" | "ready" | "declined" | "classmate_declined" | null;
        };
        Matching: {
            /** @description Requests in the pool, proposed ones included */
            waiting: number;
            proposed: number;
            paused: number;
            proposals: number;
            /** @description Long waitlists included */
            nearMisses: number;
            /** @description Something has changed that the proposals do not reflect yet */
            isRunning: boolean;
            /** @description Proven: no plan around the edited proposals places more learners */
            isOptimal: boolean;
            /** Format: date-time */
            finishedAt: string | null;
            autoApprove: boolean;
        };
        Proposal: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "new_class" | "existing_class";
            /** @enum {string} */
            status: "open" | "approved" | "dismissed" | "superseded";
            /** Format: uuid */
            classTypeId: string;
            classTypeName: string;
            track: string;
            /** @enum {string} */
            day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
            /** @example 9:30 AM */
            time: string;
            lessonMinutes: number;
            /**
             * Format: uuid
             * @description The existing class, or the one that approval made
             */
            classId: string | null;
            /** Format: uuid */
            tutorId: string | null;
            tutorName: string | null;
            needsTutor: boolean;
            /**
             * Format: uuid
             * @description Null when online
             */
            roomId: string | null;
            roomName: string | null;
            /** @description The existing class's own name */
            className: string | null;
            /** @description Only an existing class can have several */
            meetings: components["schemas"]["Meeting"][];
            minSize: number;
            totalSpots: number;
            /** @description In the existing class */
            seatsTaken: number;
            /** @description Longest wait first */
            members: {
                /** Format: uuid */
                learnerId: string;
                name: string;
                /** Format: uuid */
                requestId: string;
                /** Format: uuid */
                userId: string;
                phone: string;
                waitedDays: number;
                /** @description False for an imported family that has not been invited */
                isContactable: boolean;
                /** @description They marked this time as "if needed" */
                isIfNeeded: boolean;
                /** @description Siblings who were asked to come at the same hour, and would not */
                siblingsApart: {
                    name: string;
                    /** @description Null while they have no class */
                    at: components["schemas"]["Meeting"] | null;
                }[];
            }[];
            /** @description Other starts that would work for every member */
            otherTimes: {
                /** @enum {string} */
                day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
                /** @example 9:30 AM */
                time: string;
            }[];
            /** @description Matching leaves an edited proposal alone for as long as it works */
            isEdited: boolean;
            /** Format: date-time */
            createdAt: string;
            version: number;
        };
        ProposalChoices: {
            learners: {
                /** Format: uuid */
                learnerId: string;
                name: string;
                /** Format: uuid */
                requestId: string;
                /** Format: uuid */
                userId: string;
                phone: string;
                waitedDays: number;
                /** @description False for an imported family that has not been invited */
                isContactable: boolean;
                /** @description The starts that would work, written like marks */
                starts: string[];
                isProposedElsewhere: boolean;
            }[];
            tutors: {
                /** Format: uuid */
                id: string;
                name: string;
                /** @description The starts that would work, written like marks */
                starts: string[];
            }[];
            /** @description Empty if the class type needs none */
            rooms: {
                /** Format: uuid */
                id: string;
                name: string;
                /** @description The starts that would work, written like marks */
                starts: string[];
            }[];
        };
        Approval: {
            /** Format: uuid */
            classId: string;
            offered: number;
            offeredTo: {
                /** Format: uuid */
                learnerId: string;
                name: string;
                phone: string;
                /** @description The offer goes on the To tell list */
                isToTell: boolean;
            }[];
            /** @description A sentence for each member who could no longer be offered a seat */
            leftOut: string[];
        };
        NearMiss: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "one_more_seat" | "half_hour_off" | "tutor_could_cover" | "neighbouring_level" | "applicant_could_cover" | "no_room" | "one_more_person";
            /** Format: uuid */
            classTypeId: string;
            classTypeName: string;
            track: string;
            /** @enum {string} */
            day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
            /** @example 9:30 AM */
            time: string;
            /** @description Those who would get a seat */
            learners: components["schemas"]["ProposalMember"][];
            /** @description The learner, tutor or applicant whose yes it takes */
            asked: {
                /** Format: uuid */
                id: string;
                name: string;
                phone: string;
                isContactable: boolean;
            } | null;
            /** @description The half hours that they would have to add */
            marks: string[];
            /** @description The level that the learner would leave */
            fromTrack: string | null;
            /**
             * Format: uuid
             * @description The full class; null if the full one is a proposal
             */
            classId: string | null;
            /** Format: date-time */
            invitedAt: string | null;
        };
        ProposalMember: {
            /** Format: uuid */
            learnerId: string;
            name: string;
            /** Format: uuid */
            requestId: string;
            /** Format: uuid */
            userId: string;
            phone: string;
            waitedDays: number;
            /** @description False for an imported family that has not been invited */
            isContactable: boolean;
        };
        Applied: {
            /** @enum {boolean} */
            done: true;
            offeredTo: {
                /** Format: uuid */
                learnerId: string;
                name: string;
                phone: string;
                /** @description The offer goes on the To tell list */
                isToTell: boolean;
            }[];
        };
        LongWaitlist: {
            /**
             * Format: uuid
             * @description The full class
             */
            id: string;
            /** Format: uuid */
            classTypeId: string;
            classTypeName: string;
            track: string | null;
            /** @enum {string} */
            day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
            /** @example 9:30 AM */
            time: string;
            className: string | null;
            meetings: components["schemas"]["Meeting"][];
            waitlisted: number;
            /** @description How many of them a second class at this hour would be offered to */
            wouldOffer: number;
        };
        ChangedTutor: {
            /** Format: uuid */
            id: string;
            name: string;
            email: string | null;
            phone: string | null;
            /** @description They have agreed to automatic WhatsApp messages */
            whatsappConsent: boolean;
            languages: ("mandarin" | "cantonese")[];
            availability: string[];
            /**
             * @description Where the grid ended when the hours were given
             * @example 9:30 AM
             */
            gridLastTime: string;
            /** @description The most weekly classes that matching gives this tutor */
            maxClasses: number;
            /** @enum {string|null} */
            mailLanguage: "en" | "zh-Hant" | "zh-Hans" | null;
            notes: string;
            isActive: boolean;
            /**
             * Format: uuid
             * @description The account that they log in with
             */
            userId: string | null;
            /** Format: date-time */
            createdAt: string;
            version: number;
            /** @description A sentence for each class or lesson that the tutor no longer suits */
            warnings: string[];
        };
        MergedTutor: {
            /** Format: uuid */
            id: string;
            name: string;
            email: string | null;
            phone: string | null;
            /** @description They have agreed to automatic WhatsApp messages */
            whatsappConsent: boolean;
            languages: ("mandarin" | "cantonese")[];
            availability: string[];
            /**
             * @description Where the grid ended when the hours were given
             * @example 9:30 AM
             */
            gridLastTime: string;
            /** @description The most weekly classes that matching gives this tutor */
            maxClasses: number;
            /** @enum {string|null} */
            mailLanguage: "en" | "zh-Hant" | "zh-Hans" | null;
            notes: string;
            isActive: boolean;
            /**
             * Format: uuid
             * @description The account that they log in with
             */
            userId: string | null;
            /** Format: date-time */
            createdAt: string;
            version: number;
            /** @description A sentence for each class or lesson that the tutor no longer suits */
            warnings: string[];
            moved: {
                classes: number;
                lessons: number;
                applications: number;
            };
        };
        BillingRun: {
            month: string;
            invoices: {
                /** Format: uuid */
                id: string;
                /** @description Of an invoice, a credit note or a receipt */
                number: string | null;
                /** Format: uuid */
                accountId: string;
                /** @description As it was then */
                accountName: string;
                /** @description Negative for a credit note. A receipt's is what was paid */
                total: number;
                /** @description A receipt's are those of the invoices that it settles */
                lines: components["schemas"]["BillLine"][];
            }[];
            total: number;
            /** @description The whole school had been billed for this month before */
            wasBilled: boolean;
            warnings: string[];
        };
        BillLine: {
            /** @enum {string} */
            kind: "tuition" | "trial" | "adjustment" | "opening";
            amount: number;
            learnerName?: string;
            className?: string;
            /** @description Null when online */
            venue?: string | null;
            month?: string;
            price?: components["schemas"]["Price"];
            /** @description Those that are charged */
            lessons?: number;
            /** @description The weekly pattern's dates in the month or term */
            outOf?: number;
            /** @description Cancelled, and not charged */
            credited?: number;
            /** Format: date */
            from?: string;
            /** Format: date */
            until?: string;
            instalment?: number;
            instalments?: number;
            siblingPercent?: number;
            ownPercent?: number;
            billedBefore?: number;
            reason?: string;
        };
        LedgerEntry: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "invoice" | "credit_note" | "payment" | "refund" | "write_off" | "reversal";
            /** @description Of an invoice, a credit note or a receipt */
            number: string | null;
            /** Format: uuid */
            accountId: string;
            /** @description As it was then */
            accountName: string;
            /** @description What it adds to the balance */
            amount: number;
            /** Format: date */
            date: string;
            /** @enum {string|null} */
            method: "fps" | "cash" | "cheque" | "transfer" | "card" | "other" | null;
            /** @description For staff; empty for the family */
            note: string;
            cashierName: string | null;
            isReversed: boolean;
            /** @description What is still to pay of an invoice */
            due: number;
            /** Format: date */
            dueOn: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        Ledger: {
            balance: number;
            items: components["schemas"]["LedgerEntry"][];
            total: number;
        };
        CashUp: {
            /** @description Whose it is */
            id: string;
            cashierName: string | null;
            totals: {
                /** @enum {string} */
                method: "fps" | "cash" | "cheque" | "transfer" | "card" | "other";
                /** @description Taken, less refunds and reversals */
                amount: number;
            }[];
            entries: components["schemas"]["LedgerEntry"][];
        };
        PaymentClaim: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            accountId: string;
            accountName: string;
            /** Format: uuid */
            learnerId: string | null;
            /** @description What they owed when they said so */
            amount: number;
            balance: number;
            /** @description It may be the one that they mean */
            lastPayment: {
                /** Format: date */
                date: string;
                amount: number;
            } | null;
            hasScreenshot: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        Fees: {
            balance: number;
            /**
             * Format: date
             * @description Of the oldest invoice that is not paid
             */
            dueOn: string | null;
            /** @description Null until the first invoice or payment */
            reference: string | null;
            fpsId: string | null;
            fpsPayload: string | null;
            paymentNote: string;
            /**
             * Format: date-time
             * @description The family says that it has paid, and staff have yet to confirm
             */
            claimedAt: string | null;
        };
        Document: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "invoice" | "credit_note" | "payment" | "refund" | "write_off" | "reversal";
            /** @description Of an invoice, a credit note or a receipt */
            number: string | null;
            /** Format: uuid */
            accountId: string;
            /** @description As it was then */
            accountName: string;
            /** @description What it adds to the balance */
            amount: number;
            /** Format: date */
            date: string;
            /** @enum {string|null} */
            method: "fps" | "cash" | "cheque" | "transfer" | "card" | "other" | null;
            /** @description For staff; empty for the family */
            note: string;
            cashierName: string | null;
            isReversed: boolean;
            /** @description What is still to pay of an invoice */
            due: number;
            /** Format: date */
            dueOn: string | null;
            /** Format: date-time */
            createdAt: string;
            /** @description Negative for a credit note. A receipt's is what was paid */
            total: number;
            /** @description A receipt's are those of the invoices that it settles */
            lines: components["schemas"]["BillLine"][];
            schoolName: string;
            /** @description The family's, to quote when paying */
            reference: string;
            /** @description The text of an FPS code for what is due */
            fpsPayload: string | null;
            /** @description The school's other ways to pay, as they are today */
            paymentNote: string;
        };
        BankLine: {
            /** Format: uuid */
            id: string;
            /** Format: date */
            date: string;
            amount: number;
            details: string;
            isIgnored: boolean;
            suggestions: {
                /** Format: uuid */
                accountId: string;
                accountName: string;
                reasons: ("reference" | "payer" | "amount")[];
                /** @description The family has a deposit of this date and amount already */
                hasTwin: boolean;
                /** @description A payment that staff recorded, which this line may be */
                receipt: {
                    /** Format: uuid */
                    id: string;
                    number: string;
                } | null;
            }[];
        };
        PayStatement: {
            /**
             * Format: uuid
             * @description The tutor's
             */
            id: string;
            tutorName: string;
            month: string;
            lines: components["schemas"]["PayLine"][];
            total: number;
            hasRates: boolean;
            /**
             * Format: date-time
             * @description From then on it never changes
             */
            approvedAt: string | null;
        };
        PayLine: {
            /**
             * Format: uuid
             * @description The lesson's, or the adjustment's
             */
            id: string;
            /**
             * @description A correction is to a lesson of an approved month
             * @enum {string}
             */
            kind: "lesson" | "correction" | "adjustment";
            /** @description The class's name, or the reason */
            title: string;
            /** Format: date-time */
            startsAt: string | null;
            minutes: number;
            /** @description Null for an adjustment, and where no rate applies */
            hourly: number | null;
            amount: number;
        };
        Overdue: {
            /**
             * Format: uuid
             * @description The account's
             */
            id: string;
            name: string;
            /** Format: uuid */
            learnerId: string | null;
            phone: string;
            overdue: number;
            /** Format: date */
            since: string;
            isClosed: boolean;
            hasClaim: boolean;
        };
        MonthFigures: {
            month: string;
            /** @description The twelve that end with it */
            months: {
                month: string;
                billed: number;
                collected: number;
            }[];
            /** @description Today, by days overdue */
            owed: {
                /** @description In cents */
                notDue: number;
                /** @description In cents */
                upTo30Days: number;
                /** @description In cents */
                upTo60Days: number;
                /** @description In cents */
                older: number;
            };
            tutorCost: number;
            attendance: {
                came: number;
                marked: number;
            };
            /** @description Of the next term to start, or else the latest */
            renewal: {
                termName: string;
                yes: number;
                asked: number;
            } | null;
        };
        Announced: {
            /**
             * Format: uuid
             * @description Null with `dryRun`
             */
            id: string | null;
            families: number;
            tutors: number;
            /** @description How many people each is tried for first */
            channels: {
                email: number;
                whatsapp: number;
                staff: number;
            };
            /** @description To second guardians */
            copies: number;
            /** @description Someone who takes WhatsApp is told another way, because their text does not fit it */
            isTooLong: boolean;
        };
        Announcement: {
            /** Format: uuid */
            id: string;
            subject: string;
            message: string;
            translations: {
                [key: string]: {
                    subject: string;
                    message: string;
                };
            };
            narrowing: {
                /** @enum {string} */
                day?: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
                /** Format: uuid */
                classTypeId?: string;
                /** Format: uuid */
                tutorId?: string;
                /** Format: uuid */
                roomId?: string;
                /** Format: uuid */
                termId?: string;
            };
            authorName: string | null;
            /** Format: date-time */
            createdAt: string;
            isWithdrawn: boolean;
            /** @description How many of its notices are in each */
            states: {
                [key: string]: number;
            };
        };
        ClassAudience: {
            /** @description Each gets one automatic notice */
            families: number;
            /** @description The others, who go on the To tell list */
            toTell: number;
            /** @description Those of the others who are imported and have not been invited */
            uninvited: number;
        };
        ClassMessage: {
            /** Format: uuid */
            id: string;
            families: number;
        };
        Notice: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "welcome" | "invitation" | "staff_invitation" | "password_reset" | "password_changed" | "email_confirmation" | "email_change_notice" | "login_link" | "availability_received" | "waiting_options" | "near_miss_invitation" | "joined" | "joined_notice" | "waitlisted" | "offer" | "offer_expired" | "seat_reserved" | "class_confirmed" | "class_dissolved" | "class_changed" | "class_cancelled" | "removed" | "moved" | "seat_dates_changed" | "lessons_changed" | "invoice" | "receipt" | "overdue" | "payment_not_found" | "guest_booked" | "guest_cancelled" | "trial_invitation" | "credit_given" | "credit_expiring" | "credit_seat" | "reminder" | "class_message" | "announcement" | "tutor_class_confirmed" | "tutor_class_changed" | "tutor_class_cancelled" | "tutor_lessons_changed" | "tutor_reminder" | "tutor_announcement" | "tutor_invitation" | "cover_requested" | "cover_declined" | "application_received" | "application_decided" | "application_notice" | "daily_digest" | "weekly_digest" | "test";
            /** Format: uuid */
            accountId: string | null;
            /**
             * Format: uuid
             * @description A learner of the family, whose page shows it
             */
            learnerId: string | null;
            /** Format: uuid */
            tutorId: string | null;
            name: string;
            /** @enum {string} */
            state: "told" | "in_inbox" | "to_tell" | "on_its_way" | "skipped" | "failed";
            /** Format: date-time */
            createdAt: string;
            deliveries: components["schemas"]["Delivery"][];
        };
        Delivery: {
            /**
             * Format: uuid
             * @description For mail, the log entry's
             */
            id: string;
            /** @enum {string} */
            channel: "email" | "whatsapp" | "staff";
            /** @description To the second guardian */
            isCopy: boolean;
            /** @enum {string} */
            state: "told" | "in_inbox" | "to_tell" | "on_its_way" | "skipped" | "failed";
            /** @description The channel's own word for it, such as `read` */
            status: string;
            /** @description An address or a phone. Empty for staff */
            sentTo: string;
            /** @description A mail's subject, or a message's words */
            summary: string | null;
            /** @enum {string|null} */
            failure: "unreachable" | "timed_out" | "not_admitted" | "address_deferred" | "address_refused" | "mail_deferred" | "mail_refused" | "unavailable" | "undeliverable" | "account_refused" | "template_refused" | "unconfirmed" | "no_consent" | "too_long" | null;
            /** Format: date-time */
            toldAt: string | null;
            /** @description The member of staff who ticked it off */
            toldBy: string | null;
        };
        Email: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "welcome" | "invitation" | "staff_invitation" | "password_reset" | "password_changed" | "email_confirmation" | "email_change_notice" | "login_link" | "availability_received" | "waiting_options" | "near_miss_invitation" | "joined" | "joined_notice" | "waitlisted" | "offer" | "offer_expired" | "seat_reserved" | "class_confirmed" | "class_dissolved" | "class_changed" | "class_cancelled" | "removed" | "moved" | "seat_dates_changed" | "lessons_changed" | "invoice" | "receipt" | "overdue" | "payment_not_found" | "guest_booked" | "guest_cancelled" | "trial_invitation" | "credit_given" | "credit_expiring" | "credit_seat" | "reminder" | "class_message" | "announcement" | "tutor_class_confirmed" | "tutor_class_changed" | "tutor_class_cancelled" | "tutor_lessons_changed" | "tutor_reminder" | "tutor_announcement" | "tutor_invitation" | "cover_requested" | "cover_declined" | "application_received" | "application_decided" | "application_notice" | "daily_digest" | "weekly_digest" | "test";
            /** @enum {string} */
            audience: "account" | "tutor" | "applicant" | "school";
            toName: string;
            toAddress: string;
            /** @description Null until the mail is first tried */
            subject: string | null;
            /** @enum {string} */
            status: "queued" | "held" | "retrying" | "sent" | "failed" | "skipped";
            /** @description It went to the built-in inbox, not to its recipient */
            isInInbox: boolean;
            attempts: number;
            lastError: string | null;
            /**
             * @description Why the last attempt failed
             * @enum {string|null}
             */
            errorCode: "unreachable" | "timed_out" | "not_admitted" | "address_deferred" | "address_refused" | "mail_deferred" | "mail_refused" | null;
            messageId: string;
            /** Format: uuid */
            userId: string | null;
            /** Format: uuid */
            learnerId: string | null;
            /** Format: uuid */
            classId: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            sentAt: string | null;
        };
        EmailDetails: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "welcome" | "invitation" | "staff_invitation" | "password_reset" | "password_changed" | "email_confirmation" | "email_change_notice" | "login_link" | "availability_received" | "waiting_options" | "near_miss_invitation" | "joined" | "joined_notice" | "waitlisted" | "offer" | "offer_expired" | "seat_reserved" | "class_confirmed" | "class_dissolved" | "class_changed" | "class_cancelled" | "removed" | "moved" | "seat_dates_changed" | "lessons_changed" | "invoice" | "receipt" | "overdue" | "payment_not_found" | "guest_booked" | "guest_cancelled" | "trial_invitation" | "credit_given" | "credit_expiring" | "credit_seat" | "reminder" | "class_message" | "announcement" | "tutor_class_confirmed" | "tutor_class_changed" | "tutor_class_cancelled" | "tutor_lessons_changed" | "tutor_reminder" | "tutor_announcement" | "tutor_invitation" | "cover_requested" | "cover_declined" | "application_received" | "application_decided" | "application_notice" | "daily_digest" | "weekly_digest" | "test";
            /** @enum {string} */
            audience: "account" | "tutor" | "applicant" | "school";
            toName: string;
            toAddress: string;
            /** @description Null until the mail is first tried */
            subject: string | null;
            /** @enum {string} */
            status: "queued" | "held" | "retrying" | "sent" | "failed" | "skipped";
            /** @description It went to the built-in inbox, not to its recipient */
            isInInbox: boolean;
            attempts: number;
            lastError: string | null;
            /**
             * @description Why the last attempt failed
             * @enum {string|null}
             */
            errorCode: "unreachable" | "timed_out" | "not_admitted" | "address_deferred" | "address_refused" | "mail_deferred" | "mail_refused" | null;
            messageId: string;
            /** Format: uuid */
            userId: string | null;
            /** Format: uuid */
            learnerId: string | null;
            /** Format: uuid */
            classId: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            sentAt: string | null;
            /** @description Null before the first attempt, and once it is purged */
            body: {
                subject: string;
                html: string;
                text: string;
            } | null;
        };
        RetriedMail: {
            retried: number;
        };
        MailOverview: {
            /**
             * @description `inbox`: no mail server is set, so mail stays in the console
             * @enum {string}
             */
            transport: "smtp" | "inbox";
            /** @description The password may go to the mail server unencrypted */
            isLoginExposed: boolean;
            isHeld: boolean;
            held: number;
            problems: number;
        };
        EmailProgress: {
            /**
             * @description `failed` from the first attempt that fails; `completed` when no mail is on its way
             * @enum {string}
             */
            status: "sending" | "sent" | "failed" | "completed";
            error: string | null;
            /**
             * @description Why the last attempt failed
             * @enum {string|null}
             */
            errorCode: "unreachable" | "timed_out" | "not_admitted" | "address_deferred" | "address_refused" | "mail_deferred" | "mail_refused" | null;
            retriesLeft: number;
        };
        ToTell: {
            /** @description Empty if the school has none */
            phone: string;
            /** @description In the recipient's language */
            text: string;
            /** @description Opens WhatsApp with the text filled in */
            link: string | null;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "welcome" | "invitation" | "staff_invitation" | "password_reset" | "password_changed" | "email_confirmation" | "email_change_notice" | "login_link" | "availability_received" | "waiting_options" | "near_miss_invitation" | "joined" | "joined_notice" | "waitlisted" | "offer" | "offer_expired" | "seat_reserved" | "class_confirmed" | "class_dissolved" | "class_changed" | "class_cancelled" | "removed" | "moved" | "seat_dates_changed" | "lessons_changed" | "invoice" | "receipt" | "overdue" | "payment_not_found" | "guest_booked" | "guest_cancelled" | "trial_invitation" | "credit_given" | "credit_expiring" | "credit_seat" | "reminder" | "class_message" | "announcement" | "tutor_class_confirmed" | "tutor_class_changed" | "tutor_class_cancelled" | "tutor_lessons_changed" | "tutor_reminder" | "tutor_announcement" | "tutor_invitation" | "cover_requested" | "cover_declined" | "application_received" | "application_decided" | "application_notice" | "daily_digest" | "weekly_digest" | "test";
            /** Format: uuid */
            accountId: string | null;
            /**
             * Format: uuid
             * @description A learner of the family, whose page shows it
             */
            learnerId: string | null;
            /** Format: uuid */
            tutorId: string | null;
            name: string;
            email: string;
            guardian: components["schemas"]["Guardian"] | null;
            /**
             * @description `unconfirmed`: it may have arrived
             * @enum {string}
             */
            reason: "no_channel" | "not_invited" | "failed" | "unconfirmed";
            /**
             * Format: date-time
             * @description When they must know by, such as the start of a cancelled lesson
             */
            dueAt: string | null;
            /** @description The colleague who is telling this family now */
            takenBy: string | null;
            isTakenByCaller: boolean;
        };
        WaitingCounts: {
            toTell: number;
            replies: number;
        };
        HandMessage: {
            /** @description Empty if the school has none */
            phone: string;
            /** @description In the recipient's language */
            text: string;
            /** @description Opens WhatsApp with the text filled in */
            link: string | null;
        };
        Tick: {
            /** Format: uuid */
            id: string;
            doneBy: string;
            /** Format: date-time */
            doneAt: string;
        };
        WhatsAppSetup: {
            isConfigured: boolean;
            /** @description Without them, no receipt, reply or STOP arrives */
            takesWebhooks: boolean;
            webhookUrl: string;
            /** @description Messaged in the last 24 hours, or about to be */
            peopleToday: number;
            /** @description Refusals that only the school can mend */
            problems: {
                /** @enum {string} */
                failure: "unavailable" | "undeliverable" | "account_refused" | "template_refused" | "unconfirmed" | "no_consent" | "too_long";
                /** @description Meta's code and words */
                detail: string;
                /** @enum {string} */
                template: "hoiban_reminder" | "hoiban_offer" | "hoiban_update" | "hoiban_announcement";
                /** @enum {string} */
                language: "en" | "zh-Hant" | "zh-Hans";
                count: number;
            }[];
            templates: {
                /** @enum {string} */
                name: "hoiban_reminder" | "hoiban_offer" | "hoiban_update" | "hoiban_announcement";
                /** @enum {string} */
                language: "en" | "zh-Hant" | "zh-Hans";
                languageCode: string;
                body: string;
                examples: string[];
            }[];
        };
        WhatsAppTest: {
            /** @description Null if Meta accepted it */
            problem: {
                /** @enum {string} */
                failure: "unavailable" | "undeliverable" | "account_refused" | "template_refused" | "unconfirmed" | "no_consent" | "too_long";
                /** @description Meta's code and words */
                detail: string;
            } | null;
        };
        Reply: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            accountId: string | null;
            /**
             * Format: uuid
             * @description A learner of the family, whose page shows it
             */
            learnerId: string | null;
            /** Format: uuid */
            tutorId: string | null;
            name: string;
            phone: string;
            /** @description Meta's word for it, such as `text`, `image` or `audio` */
            type: string;
            /** @description Its words or caption, if it has any */
            text: string;
            /** @description It ended the consent of everyone who has this number */
            isStop: boolean;
            /** Format: date-time */
            receivedAt: string;
            doneBy: string | null;
            /** Format: date-time */
            doneAt: string | null;
        };
        Statistics: {
            totalClasses: number;
            /** @description Full ones too, but not copies for a new term while the class that they follow still runs */
            activeClasses: number;
            /** @description Distinct learners with a seat in a class that has not ended */
            enrolledStudents: number;
            /** @description The percentage of active classes' seats that have a member */
            fillRate: number;
        };
        Features: {
            hasTrials: boolean;
            hasFees: boolean;
            hasTutorPay: boolean;
        };
        Attention: {
            /** @enum {string} */
            kind: "disk_full" | "disk_low" | "queues_down" | "paused_queues" | "failing_jobs" | "overdue_jobs" | "backup_old" | "to_tell" | "cover_requests" | "mail_held" | "whatsapp_refused" | "failed_mail" | "whatsapp_replies" | "payment_claims" | "bank_lines" | "overdue_families" | "unreached_renewals" | "proposals" | "expiring_offers" | "under_minimum" | "without_tutor" | "long_waitlists" | "long_waits" | "paused_requests" | "old_applications" | "uninvited_families" | "mail_in_inbox" | "no_holidays";
            /** @description 1 for a concern about the school as a whole */
            count: number;
        };
        TutorWeek: {
            /** @description The tutorId, or "none" */
            id: string;
            /**
             * Format: uuid
             * @description Null for the classes that have no tutor
             */
            tutorId: string | null;
            tutorName: string | null;
            /** @description The classes, without those that only follow one which still runs */
            load: number;
            maxClasses: number | null;
            classes: components["schemas"]["AdminClass"][];
        };
        RoomWeek: {
            /** @description The roomId, or "online" */
            id: string;
            /**
             * Format: uuid
             * @description Null for the online classes
             */
            roomId: string | null;
            roomName: string | null;
            capacity: number | null;
            classes: components["schemas"]["AdminClass"][];
        };
        Demand: {
            /** @description The class type and the track together */
            id: string;
            /** Format: uuid */
            classTypeId: string;
            classTypeName: string;
            track: string;
            waiting: number;
            minSize: number;
            longestWaitDays: number;
            /** @description How many of the learners are free at some time on each day */
            days: {
                [key: string]: number;
            };
        };
        TrendWeek: {
            /**
             * Format: date
             * @description The same as week
             */
            id: string;
            /**
             * Format: date
             * @description Its Monday
             */
            week: string;
            joined: number;
            /** @description Seats given up, or ended with their class */
            left: number;
            /** @description Seats taken at the end of the week, or now */
            enrolled: number;
            seats: number;
            fillRate: number;
        };
        AuditEntry: {
            id: number;
            /** @description The kind of event, like enrollment.joined */
            name: string;
            sentence: string;
            /** @description Of the account that it concerns */
            accountName: string | null;
            /** @description Null when nobody who was logged in caused it */
            actorName: string | null;
            /** Format: date-time */
            occurredAt: string;
        };
        Student: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @enum {string} */
            ageBand: "kindergarten" | "primary" | "secondary" | "adult";
            isHolder: boolean;
            /** Format: uuid */
            userId: string;
            /** @description Empty for none */
            alert: string;
            accountName: string;
            /** @description Empty for a family that has only a phone */
            email: string;
            phone: string;
            /** @description False for an imported family that has not been invited */
            isContactable: boolean;
            /** @description Invited, and has an address */
            getsMail: boolean;
            /** @description False for a parent or member of staff who has never booked for themselves */
            isStudent: boolean;
            /** @enum {string} */
            role: "student" | "admin" | "desk" | "ops";
            /**
             * @description The first of `statuses`
             * @enum {string}
             */
            status: "long_wait" | "available" | "enrolled" | "offered" | "waitlisted" | "paused" | "not_booked";
            statuses: ("long_wait" | "available" | "enrolled" | "offered" | "waitlisted" | "paused" | "not_booked")[];
            /** Format: date-time */
            createdAt: string;
            /** @description Calendar days in the school's time zone */
            daysSinceAdded: number;
            /** @description The longest wait among their requests */
            daysSinceSubmitted: number | null;
            /** @description Current seats, offers and waitlist places */
            places: components["schemas"]["StudentPlace"][];
            /** @description Those that are waiting, paused or answered by an open offer */
            requests: components["schemas"]["AdminRequest"][];
        };
        StudentPlace: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            classId: string;
            /** Format: uuid */
            learnerId: string;
            /** @enum {string} */
            status: "waitlisted" | "offered" | "enrolled" | "left" | "declined" | "expired" | "cancelled";
            /** @enum {string} */
            source: "direct" | "waitlist" | "proposal" | "staff" | "import" | "renewal";
            waitlistPosition: number | null;
            /**
             * Format: date-time
             * @description It may become later while its notice is delayed, never earlier
             */
            offerExpiresAt: string | null;
            /** Format: date */
            startsOn: string | null;
            /** Format: date */
            endsOn: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            enrolledAt: string | null;
            /** Format: date-time */
            endedAt: string | null;
            /** Format: uuid */
            classTypeId: string;
            classTypeName: string;
            /** @description The class's own name, if it has one */
            className: string | null;
            /** @enum {string} */
            day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
            /** @example 9:30 AM */
            time: string;
            meetings: components["schemas"]["Meeting"][];
            /** @description Null when online */
            roomName: string | null;
            track: string | null;
            tutorName: string | null;
            /**
             * Format: date
             * @description The class's first date
             */
            firstDate: string | null;
            /** Format: date */
            lastDate: string | null;
        };
        StudentStatistics: {
            totalStudents: number;
            enrolledStudents: number;
            /** @description With status `available` or `long_wait` */
            seekingStudents: number;
            /**
             * @description The day that most seeking students marked; the earlier one in a tie
             * @enum {string|null}
             */
            mostPopularDay: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday" | null;
            uninvitedFamilies: number;
        };
        StudentDetails: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @enum {string} */
            ageBand: "kindergarten" | "primary" | "secondary" | "adult";
            isHolder: boolean;
            /** Format: uuid */
            userId: string;
            /** @description Empty for none */
            alert: string;
            accountName: string;
            /** @description Empty for a family that has only a phone */
            email: string;
            phone: string;
            /** @description False for an imported family that has not been invited */
            isContactable: boolean;
            /** @description Invited, and has an address */
            getsMail: boolean;
            /** @description False for a parent or member of staff who has never booked for themselves */
            isStudent: boolean;
            /** @enum {string} */
            role: "student" | "admin" | "desk" | "ops";
            /**
             * @description The first of `statuses`
             * @enum {string}
             */
            status: "long_wait" | "available" | "enrolled" | "offered" | "waitlisted" | "paused" | "not_booked";
            statuses: ("long_wait" | "available" | "enrolled" | "offered" | "waitlisted" | "paused" | "not_booked")[];
            /** Format: date-time */
            createdAt: string;
            /** @description Calendar days in the school's time zone */
            daysSinceAdded: number;
            /** @description The longest wait among their requests */
            daysSinceSubmitted: number | null;
            /** @description Current seats, offers and waitlist places */
            places: components["schemas"]["StudentPlace"][];
            /** @description Those that are waiting, paused or answered by an open offer */
            requests: components["schemas"]["AdminRequest"][];
            /** @description All the account's learners, the holder first */
            family: components["schemas"]["Learner"][];
            /** @description False until the account is claimed */
            hasPassword: boolean;
            isEmailConfirmed: boolean;
            takesLoginLinks: boolean;
            /**
             * @description Of the family's notices. Null for the school's
             * @enum {string|null}
             */
            language: "en" | "zh-Hant" | "zh-Hans" | null;
            /** @description They have agreed to automatic WhatsApp messages */
            whatsappConsent: boolean;
            guardian: components["schemas"]["Guardian"] | null;
            isClosed: boolean;
            /** @description The latest first */
            pastPlaces: components["schemas"]["StudentPlace"][];
            /** @description The next few, starting with one that is under way */
            comingLessons: {
                /** Format: uuid */
                lessonId: string;
                /** Format: uuid */
                classId: string;
                classTypeName: string;
                /** @description The class's own name, if it has one */
                className: string | null;
                /** @description Null when online */
                roomName: string | null;
                /** Format: date-time */
                startsAt: string;
                isCancelled: boolean;
                isOnLeave: boolean;
                /** Format: uuid */
                guestId: string | null;
                /** @enum {string|null} */
                guestKind: "makeup" | "trial" | null;
            }[];
            attendance: {
                counts: {
                    present: number;
                    late: number;
                    absent: number;
                    excused: number;
                };
                latest: {
                    /** Format: uuid */
                    lessonId: string;
                    /** Format: uuid */
                    classId: string;
                    classTypeName: string;
                    /** @description The class's own name, if it has one */
                    className: string | null;
                    /** @description Null when online */
                    roomName: string | null;
                    /** Format: date-time */
                    startsAt: string;
                    /** @enum {string} */
                    status: "present" | "late" | "absent" | "excused";
                }[];
            };
        };
        Absence: {
            /** Format: uuid */
            learnerId: string;
            name: string;
            accountName: string;
            /** @description Empty if the family has given none */
            phone: string;
            /** Format: uuid */
            classId: string;
            classTypeName: string;
            /** @description The class's own name, if it has one */
            className: string | null;
            /** @description The lesson and the learner together */
            id: string;
            /** Format: uuid */
            lessonId: string;
            /** Format: date-time */
            startsAt: string;
            /** @description Excused. Otherwise they were marked absent */
            isOnLeave: boolean;
        };
        OpenOffer: {
            /** Format: uuid */
            learnerId: string;
            name: string;
            accountName: string;
            /** @description Empty if the family has given none */
            phone: string;
            /** Format: uuid */
            classId: string;
            classTypeName: string;
            /** @description The class's own name, if it has one */
            className: string | null;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            status: "waitlisted" | "offered" | "enrolled" | "left" | "declined" | "expired" | "cancelled";
            /** @enum {string} */
            source: "direct" | "waitlist" | "proposal" | "staff" | "import" | "renewal";
            waitlistPosition: number | null;
            /**
             * Format: date-time
             * @description It may become later while its notice is delayed, never earlier
             */
            offerExpiresAt: string | null;
            /** Format: date */
            startsOn: string | null;
            /** Format: date */
            endsOn: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            enrolledAt: string | null;
            /** Format: date-time */
            endedAt: string | null;
            /** @enum {string} */
            day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
            /** @example 9:30 AM */
            time: string;
            meetings: components["schemas"]["Meeting"][];
            /** Format: date */
            firstDate: string | null;
            /** Format: date */
            lastDate: string | null;
            /** @description False while its notice is on the To tell list */
            isTold: boolean;
        };
        Merge: {
            /** @description The family that stays, as the merge leaves it */
            learners: components["schemas"]["Student"][];
            /** @description Sentences on what ends or changes besides */
            consequences: string[];
        };
        WalkIn: {
            /** Format: uuid */
            userId: string;
            /** Format: uuid */
            learnerId: string;
            name: string;
            /** @enum {string|null} */
            status: "waitlisted" | "offered" | "enrolled" | "left" | "declined" | "expired" | "cancelled" | null;
        };
        ImportReport: {
            isStored: boolean;
            /**
             * @description How a text file was read
             * @enum {string|null}
             */
            encoding: "utf-8" | "utf-16le" | "utf-16be" | "big5" | "gbk" | "windows-1252" | null;
            /** @description Which sheet of a workbook was read */
            sheet: string | null;
            ignoredColumns: string[];
            columns: {
                heading: string;
                /** @description Its first value */
                sample: string;
                /**
                 * @description What it is read as
                 * @enum {string|null}
                 */
                column: "name" | "email" | "phone" | "parent" | "age" | "remarks" | "course" | "level" | "day" | "time" | "tutor" | "freeTimes" | "seats" | "length" | "firstDate" | "lastDate" | "meetingLink" | "price" | "allowsTrials" | "feeNote" | "className" | "room" | "visibility" | "startsOn" | "endsOn" | "ifNeeded" | "whatsappConsent" | "withSiblings" | "levelAges" | "classAge" | "courseLanguage" | "classKey" | null;
            }[];
            /** @description The most frequent first */
            unknownValues: {
                /** @enum {string} */
                column: "name" | "email" | "phone" | "parent" | "age" | "remarks" | "course" | "level" | "day" | "time" | "tutor" | "freeTimes" | "seats" | "length" | "firstDate" | "lastDate" | "meetingLink" | "price" | "allowsTrials" | "feeNote" | "className" | "room" | "visibility" | "startsOn" | "endsOn" | "ifNeeded" | "whatsappConsent" | "withSiblings" | "levelAges" | "classAge" | "courseLanguage" | "classKey";
                value: string;
                rows: number;
                /** @description Values that the column takes */
                choices: string[];
            }[];
            summary: {
                rows: number;
                errors: number;
                unchanged: number;
                changes: {
                    family_added: number;
                    learner_added: number;
                    course_added: number;
                    level_added: number;
                    room_added: number;
                    tutor_added: number;
                    class_added: number;
                    seat_added: number;
                    request_added: number;
                    request_changed: number;
                    login_voided: number;
                    note_added: number;
                };
            };
            rows: components["schemas"]["ImportRow"][];
        };
        ImportRow: {
            /** @description The file's own line or row number */
            line: number;
            name: string | null;
            email: string | null;
            phone: string | null;
            course: string | null;
            level: string | null;
            /** @enum {string|null} */
            day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday" | null;
            time: string | null;
            /** @description `day` and `time` are the first */
            meetings: components["schemas"]["Meeting"][];
            tutor: string | null;
            room: string | null;
            availabilities: string[];
            ifNeeded: string[];
            /** @enum {string} */
            outcome: "added" | "changed" | "unchanged" | "error";
            changes: ("family_added" | "learner_added" | "course_added" | "level_added" | "room_added" | "tutor_added" | "class_added" | "seat_added" | "request_added" | "request_changed" | "login_voided" | "note_added")[];
            /** @description What staff should know, though it stops nothing */
            notes: string[];
            error?: string;
        };
        ImportRefusal: {
            type: string;
            title: string;
            status: number;
            /** @description Stable, for programs */
            code: string;
            /** @description For people: in English, or in the language of the `Hoiban-Language` header */
            detail: string;
            /** @description What `detail` was filled with */
            values?: {
                [key: string]: string | number;
            };
            /** @description The first fault of each invalid field, in the language of `detail` */
            errors?: {
                [key: string]: string;
            };
            /** @description Message keys of `errors`, for translating */
            errorKeys?: {
                [key: string]: string;
            };
            isStored?: boolean;
            /**
             * @description How a text file was read
             * @enum {string|null}
             */
            encoding?: "utf-8" | "utf-16le" | "utf-16be" | "big5" | "gbk" | "windows-1252" | null;
            /** @description Which sheet of a workbook was read */
            sheet?: string | null;
            ignoredColumns?: string[];
            columns?: {
                heading: string;
                /** @description Its first value */
                sample: string;
                /**
                 * @description What it is read as
                 * @enum {string|null}
                 */
                column: "name" | "email" | "phone" | "parent" | "age" | "remarks" | "course" | "level" | "day" | "time" | "tutor" | "freeTimes" | "seats" | "length" | "firstDate" | "lastDate" | "meetingLink" | "price" | "allowsTrials" | "feeNote" | "className" | "room" | "visibility" | "startsOn" | "endsOn" | "ifNeeded" | "whatsappConsent" | "withSiblings" | "levelAges" | "classAge" | "courseLanguage" | "classKey" | null;
            }[];
            /** @description The most frequent first */
            unknownValues?: {
                /** @enum {string} */
                column: "name" | "email" | "phone" | "parent" | "age" | "remarks" | "course" | "level" | "day" | "time" | "tutor" | "freeTimes" | "seats" | "length" | "firstDate" | "lastDate" | "meetingLink" | "price" | "allowsTrials" | "feeNote" | "className" | "room" | "visibility" | "startsOn" | "endsOn" | "ifNeeded" | "whatsappConsent" | "withSiblings" | "levelAges" | "classAge" | "courseLanguage" | "classKey";
                value: string;
                rows: number;
                /** @description Values that the column takes */
                choices: string[];
            }[];
            summary?: {
                rows: number;
                errors: number;
                unchanged: number;
                changes: {
                    family_added: number;
                    learner_added: number;
                    course_added: number;
                    level_added: number;
                    room_added: number;
                    tutor_added: number;
                    class_added: number;
                    seat_added: number;
                    request_added: number;
                    request_changed: number;
                    login_voided: number;
                    note_added: number;
                };
            };
            rows?: components["schemas"]["ImportRow"][];
            candidates?: {
                /** @description For the `encoding` or `sheet` option */
                value: string;
                label: string;
                /** @description A few cells as they would be read */
                sample: string[];
            }[];
        };
        ImportProgress: {
            /** @enum {string} */
            stage: "waiting" | "reading" | "checking" | "storing";
            done: number;
            total: number;
        };
        StatementReport: {
            headings: string[];
            columns: {
                /** @description From 0 */
                date?: number;
                /** @description Money in, or a signed amount */
                amount?: number;
                /** @description The payer's name and message */
                details?: number[];
                /** @description Says credit or debit, beside an amount with no sign */
                direction?: number | null;
                /** @description From 0 */
                balance?: number | null;
                /** @enum {string|null} */
                dateOrder?: "day_first" | "month_first" | null;
            };
            /** @description In a preview: why it cannot be read with these columns */
            problem: string | null;
            /** @description Rows that are not money in */
            skipped: number;
            lines: {
                line: number;
                /** Format: date */
                date: string;
                amount: number;
                details: string;
                /** @enum {string} */
                outcome: "matched" | "unmatched" | "seen_before";
                accountName: string | null;
            }[];
        };
        OpeningBalances: {
            families: {
                /** Format: uuid */
                accountId: string;
                accountName: string;
                amount: number;
                /** @description How many were added up */
                rows: number;
                /** @description By an earlier upload */
                isStored: boolean;
            }[];
            /** @description In a preview. Otherwise the first is the refusal */
            errors: string[];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    SettingsController_school: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The school's name, time zone and links */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["School"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SettingsController_picture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: "logo" | "home";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The school's logo, or the picture on its home page */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SettingsController_setPicture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: "logo" | "home";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Set one of them, from a PNG, JPEG or WebP file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Settings"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SettingsController_removePicture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: "logo" | "home";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Remove one of them */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Settings"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SettingsController_read: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All settings */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Settings"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SettingsController_change: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    brandName?: string;
                    /** @description It is darkened as far as text needs */
                    brandColor?: string | null;
                    /** @description By language. The built-in text stands in for a missing one */
                    homeTitle?: {
                        en?: string;
                        "zh-Hant"?: string;
                        "zh-Hans"?: string;
                    };
                    homeText?: {
                        en?: string;
                        "zh-Hant"?: string;
                        "zh-Hans"?: string;
                    };
                    address?: {
                        en?: string;
                        "zh-Hant"?: string;
                        "zh-Hans"?: string;
                    };
                    phone?: string | null;
                    /** @description Where the site's WhatsApp button leads */
                    whatsappNumber?: string | null;
                    timeZone?: string;
                    /**
                     * @description For mail to people who have not chosen one
                     * @enum {string}
                     */
                    language?: "en" | "zh-Hant" | "zh-Hans";
                    supportEmail?: string | null;
                    privateTutorUrl?: string | null;
                    /** @description Empty: the site shows its built-in statement */
                    collectionStatement?: string;
                    notificationEmail?: string;
                    dailyDigest?: boolean;
                    weeklyDigest?: boolean;
                    offerHours?: number;
                    longWaitDays?: number;
                    autoApprove?: boolean;
                    /** @description Staff without an authenticator have only their own account page */
                    requireSecondFactor?: boolean;
                    /** @description A staff login that is unused for so long ends */
                    staffIdleMinutes?: number | null;
                    nightlyBackups?: boolean;
                    backupsKept?: number;
                    /** @description Holds automatic WhatsApp too */
                    holdMail?: boolean;
                    /** @description How many people Meta lets the school message in 24 hours */
                    whatsappDailyLimit?: number;
                    /** @description Leave with enough notice earns a make-up credit */
                    makeUpCredits?: boolean;
                    creditNoticeHours?: number;
                    /** @description How long a credit lasts, from the day of the missed lesson */
                    creditDays?: number;
                    /** @description A learner who has this many earns no more by leave */
                    maxOpenCredits?: number;
                    /** @description It cannot change once the ledger has an entry */
                    currency?: string;
                    /** @description Earlier months owe nothing. The first run for the whole school fills it in */
                    billingStartMonth?: string | null;
                    /** @description Bills by itself on this day: for that month up to the 14th, and otherwise for the next */
                    billingDay?: number | null;
                    paymentDays?: number;
                    overdueReminders?: boolean;
                    siblingDiscountPercent?: number;
                    /** @description A term price falls due in equal monthly parts */
                    termInstalments?: boolean;
                    fpsId?: string | null;
                    /** @description Other ways to pay, shown with every invoice */
                    paymentNote?: string;
                    /** @description The days on which free times can be marked */
                    gridDays?: ("Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday")[];
                    /**
                     * @description The first half hour that can be marked
                     * @example 9:30 AM
                     */
                    gridFirstTime?: string;
                    /**
                     * @description The last
                     * @example 9:30 AM
                     */
                    gridLastTime?: string;
                };
            };
        };
        responses: {
            /** @description Change settings */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Settings"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    HealthController_ready: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Readiness: 200 while bookings can be taken, and otherwise 503 */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    HealthController_live: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Liveness: 200 while the process answers at all */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SecurityController_begin: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Not needed just after logging in by link */
                    currentPassword?: string;
                    /** @description The authenticator's, or a recovery code */
                    code?: string;
                };
            };
        };
        responses: {
            /** @description Start setting up an authenticator app */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description otpauth://, for an authenticator app */
                        uri: string;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SecurityController_confirm: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The authenticator's, or a recovery code */
                    code: string;
                };
            };
        };
        responses: {
            /** @description Turn it on with its first code, which ends every other login */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Shown only this once */
                        recoveryCodes: string[];
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SecurityController_turnOff: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Not needed just after logging in by link */
                    currentPassword?: string;
                    /** @description The authenticator's, or a recovery code */
                    code?: string;
                };
            };
        };
        responses: {
            /** @description Turn it off */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SecurityController_logins: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account's logins */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Login"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SecurityController_endOthers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Not needed just after logging in by link */
                    currentPassword?: string;
                    /**
                     * Format: uuid
                     * @description Every other login if left out
                     */
                    id?: string;
                };
            };
        };
        responses: {
            /** @description End another login, or all the others */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SecurityController_endAll: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description End all of somebody's logins */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    SecurityController_rescue: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Remove somebody else's authenticator, when they have lost it and their recovery codes */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LoginsController_session: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Who is logged in, if anyone */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        user: components["schemas"]["Account"] | null;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LoginsController_register: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    email: string;
                    phone: string;
                    password: string;
                    prefs?: {
                        /** @enum {string} */
                        language?: "en" | "zh-Hant" | "zh-Hans";
                        timeZone?: string;
                        reminders?: boolean;
                        /**
                         * @description Which comes first, for a family that has both
                         * @enum {string}
                         */
                        channel?: "whatsapp" | "email" | "both";
                        quiz?: {
                            /** @enum {string} */
                            background: "english_speaker" | "mandarin_speaker" | "cantonese_speaker" | "multilingual";
                            /** @enum {string} */
                            language: "mandarin" | "cantonese" | "both";
                            goals: ("conversation" | "business" | "exam_prep" | "academic_support" | "general")[];
                        } | null;
                    };
                };
            };
        };
        responses: {
            /** @description Make an account and log in */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LoginsController_logIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                    password: string;
                    /** @description The authenticator's, or a recovery code */
                    code?: string;
                };
            };
        };
        responses: {
            /** @description Log in */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LoginsController_logInByLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: string;
                    /** @description The authenticator's, or a recovery code */
                    code?: string;
                };
            };
        };
        responses: {
            /** @description Log in with a one-time link */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LoginsController_logOut: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Log out */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LoginsController_forgotPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                };
            };
        };
        responses: {
            /** @description Have a reset link mailed, if the address has an account */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LoginsController_resetPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: string;
                    password: string;
                    /** @description The authenticator's, or a recovery code */
                    code?: string;
                };
            };
        };
        responses: {
            /** @description Set a password with a reset or claim link, and log in */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LoginsController_setUp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: string;
                    name: string;
                    email: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Become the first admin with the set-up link, and log in */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LoginsController_changePassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Not needed just after logging in by link */
                    currentPassword?: string;
                    password: string;
                };
            };
        };
        responses: {
            /** @description Change the password, which ends every other login */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LoginLinksController_options: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Which ways of logging in the school has besides a password */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Some family logs in only by link */
                        byPhone: boolean;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LoginLinksController_request: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    phone: string;
                };
            };
        };
        responses: {
            /** @description Have a login link sent, if the number has an account without a password */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AccountController_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The caller's account */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AccountController_updateProfile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    phone?: string;
                    prefs?: {
                        /** @enum {string} */
                        language?: "en" | "zh-Hant" | "zh-Hans";
                        timeZone?: string;
                        reminders?: boolean;
                        /**
                         * @description Which comes first, for a family that has both
                         * @enum {string}
                         */
                        channel?: "whatsapp" | "email" | "both";
                        quiz?: {
                            /** @enum {string} */
                            background: "english_speaker" | "mandarin_speaker" | "cantonese_speaker" | "multilingual";
                            /** @enum {string} */
                            language: "mandarin" | "cantonese" | "both";
                            goals: ("conversation" | "business" | "exam_prep" | "academic_support" | "general")[];
                        } | null;
                    };
                    /** @description They have agreed to automatic WhatsApp messages */
                    whatsappConsent?: boolean;
                    guardian?: {
                        email?: string;
                        phone?: string;
                        /** @description They have agreed to automatic WhatsApp messages */
                        whatsappConsent?: boolean;
                        name: string;
                    } | null;
                };
            };
        };
        responses: {
            /** @description Change name, phone, preferences, consent or the second guardian */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AccountController_changeEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                    /** @description Not needed just after logging in by link */
                    currentPassword?: string;
                };
            };
        };
        responses: {
            /** @description Ask to change the address; it changes once the new one is confirmed */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AccountController_callOffEmailChange: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Call off a change of address */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AccountController_resendConfirmation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Have the confirmation link mailed again */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AccountController_confirmEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: string;
                };
            };
        };
        responses: {
            /** @description Confirm an address with its link */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AccountController_close: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Not needed just after logging in by link */
                    currentPassword?: string;
                };
            };
        };
        responses: {
            /** @description Close the account for good */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AccountController_addLearner: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @enum {string} */
                    ageBand: "kindergarten" | "primary" | "secondary" | "adult";
                };
            };
        };
        responses: {
            /** @description Add a child */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Learner"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AccountController_removeLearner: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Remove a child who has no class history */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AccountController_changeLearner: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    /** @enum {string} */
                    ageBand?: "kindergarten" | "primary" | "secondary" | "adult";
                };
            };
        };
        responses: {
            /** @description Change a learner's name or age band */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Learner"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    FamiliesController_add: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email?: string;
                    phone?: string;
                    /** @description They have agreed to automatic WhatsApp messages */
                    whatsappConsent?: boolean;
                    name: string;
                    /**
                     * @description Of the family's notices
                     * @enum {string}
                     */
                    language?: "en" | "zh-Hant" | "zh-Hans";
                    guardian?: {
                        email?: string;
                        phone?: string;
                        /** @description They have agreed to automatic WhatsApp messages */
                        whatsappConsent?: boolean;
                        name: string;
                    } | null;
                };
            };
        };
        responses: {
            /** @description Enter a family, with an address or a phone or both, and invite it */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    FamiliesController_change: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email?: string;
                    phone?: string;
                    /** @description They have agreed to automatic WhatsApp messages */
                    whatsappConsent?: boolean;
                    name?: string;
                    /**
                     * @description Of the family's notices
                     * @enum {string}
                     */
                    language?: "en" | "zh-Hant" | "zh-Hans";
                    guardian?: {
                        email?: string;
                        phone?: string;
                        /** @description They have agreed to automatic WhatsApp messages */
                        whatsappConsent?: boolean;
                        name: string;
                    } | null;
                };
            };
        };
        responses: {
            /** @description Change a family's name or phone, or its address while it is unclaimed */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    FamiliesController_close: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Close a family's account for good */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    FamiliesController_invite: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    userIds: string[] | "uninvited";
                };
            };
        };
        responses: {
            /** @description Invite families to claim their accounts */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        invited: number;
                        /** @description With `dryRun`: those of them that have an address */
                        mailed?: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    FamiliesController_addLearner: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @enum {string} */
                    ageBand: "kindergarten" | "primary" | "secondary" | "adult";
                };
            };
        };
        responses: {
            /** @description Add a child to a family */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Learner"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    StudentsController_details: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A learner, with their family, past classes and attendance */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StudentDetails"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    FamiliesController_changeStudent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    /** @enum {string} */
                    ageBand?: "kindergarten" | "primary" | "secondary" | "adult";
                    /** @description Shown on every register: an allergy, say. Empty for none */
                    alert?: string;
                    /** @description The account holder's name */
                    accountName?: string;
                    email?: string;
                    phone?: string;
                    /** @description They have agreed to automatic WhatsApp messages */
                    whatsappConsent?: boolean;
                    /**
                     * @description Of the family's notices
                     * @enum {string}
                     */
                    language?: "en" | "zh-Hant" | "zh-Hans";
                    guardian?: {
                        email?: string;
                        phone?: string;
                        /** @description They have agreed to automatic WhatsApp messages */
                        whatsappConsent?: boolean;
                        name: string;
                    } | null;
                };
            };
        };
        responses: {
            /** @description Change a learner's details and their family's, all or nothing */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Learner"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    NotesController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Staff's notes on a learner, the newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Note"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    NotesController_add: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    text: string;
                };
            };
        };
        responses: {
            /** @description Write a note on a learner */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Note"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    NotesController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Delete a note */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    StaffController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Admins, the desk and ops */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["StaffMember"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    StaffController_invite: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: string;
                    name?: string;
                    /**
                     * @default admin
                     * @enum {string}
                     */
                    role?: "admin" | "desk" | "ops";
                };
            };
        };
        responses: {
            /** @description Give someone a role and mail them a link */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StaffMember"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    StaffController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Take a role away, unless it is the last admin */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TutorsController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                q?: string;
                language?: "mandarin" | "cantonese";
                isActive?: "true" | "false";
                sort?: "name" | "maxClasses" | "createdAt";
                order?: "asc" | "desc";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Tutors */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Tutor"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TutorsController_add: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    email?: string | null;
                    phone?: string | null;
                    /** @description They have agreed to automatic WhatsApp messages */
                    whatsappConsent?: boolean;
                    languages: ("mandarin" | "cantonese")[];
                    /**
                     * @example [
                     *       "Monday-9:30 AM",
                     *       "Monday-10:00 AM"
                     *     ]
                     */
                    availability?: string[];
                    maxClasses?: number;
                    /** @enum {string|null} */
                    mailLanguage?: "en" | "zh-Hant" | "zh-Hans" | null;
                    notes?: string;
                    isActive?: boolean;
                };
            };
        };
        responses: {
            /** @description Enter a tutor */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tutor"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TutorsController_view: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One tutor */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tutor"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    StaffingController_change: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    email?: string | null;
                    phone?: string | null;
                    /** @description They have agreed to automatic WhatsApp messages */
                    whatsappConsent?: boolean;
                    languages?: ("mandarin" | "cantonese")[];
                    /**
                     * @example [
                     *       "Monday-9:30 AM",
                     *       "Monday-10:00 AM"
                     *     ]
                     */
                    availability?: string[];
                    maxClasses?: number;
                    /** @enum {string|null} */
                    mailLanguage?: "en" | "zh-Hant" | "zh-Hans" | null;
                    notes?: string;
                    isActive?: boolean;
                    version?: number;
                };
            };
        };
        responses: {
            /** @description Change a tutor, with a warning for each class that they no longer suit */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChangedTutor"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TutorsController_invite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Give a tutor a login, and mail a link for setting its password */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tutor"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TutorsController_removeLogin: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Take a tutor's login away; the account stays */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tutor"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ApplicationsController_submit: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    application: {
                        firstName: string;
                        lastName: string;
                        email: string;
                        phoneNumber: string;
                        subjects: ("Mandarin" | "Cantonese")[];
                        teachingExperience: string;
                        teachingStyle: string;
                        preferredStudentGroup: ("Kindergarten (Ages 3-6)" | "Primary (Ages 7-11)" | "Secondary (Ages 12-18)" | "Adults" | "Corporate Clients" | "Cantonese-Speaking Students" | "Mandarin-Speaking Students" | "English-Speaking Students" | "Group Classes" | "One-on-One Lessons")[];
                        familiarCurriculum: ("Business Cantonese" | "Business Mandarin" | "Chinese Homework Help" | "Cantonese for English Speakers" | "Conversational Mandarin for English Speakers" | "Conversational Mandarin for Cantonese Speakers" | "HSKK" | "HSK" | "IGCSE" | "IB")[];
                        /**
                         * @example [
                         *       "Monday-9:30 AM",
                         *       "Monday-10:00 AM"
                         *     ]
                         */
                        availability: string[];
                        /** @enum {string} */
                        mailLanguage?: "en" | "zh-Hant" | "zh-Hans";
                    };
                    /** Format: binary */
                    resume: string;
                };
            };
        };
        responses: {
            /** @description Apply to teach */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ApplicationsController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                q?: string;
                status?: "new" | "reviewing" | "accepted" | "rejected";
                sort?: "createdAt" | "lastName" | "status";
                order?: "asc" | "desc";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Tutor applications */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Application"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ApplicationsController_view: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One application */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Application"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ApplicationsController_review: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description `accepted` makes a tutor or links the one who applied, and is final
                     * @enum {string}
                     */
                    status?: "new" | "reviewing" | "accepted" | "rejected";
                    /**
                     * Format: uuid
                     * @description With `accepted`: the tutor who applied, in place of `likelyTutor`, or null for a new one
                     */
                    tutorId?: string | null;
                    /** @description With `accepted`: give the tutor a login, and mail its link */
                    invite?: boolean;
                    /** @description With `accepted` or `rejected`: mail them the decision */
                    tellApplicant?: boolean;
                    notes?: string;
                    version?: number;
                };
            };
        };
        responses: {
            /** @description Change an application's status or notes */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Application"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ApplicationsController_resume: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The resume, under its own name */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClassTypesController_listActive: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Active class types */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["ClassType"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClassTypesController_view: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One class type, archived or not */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClassType"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClassTypesController_listAll: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All class types */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AdminClassType"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClassTypesController_add: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @enum {string} */
                    language: "mandarin" | "cantonese";
                    category?: string;
                    description?: string;
                    isActive?: boolean;
                    minSize?: number;
                    maxSize?: number;
                    /** @description A lesson lasts 15 to 360 minutes, in steps of five */
                    lessonMinutes?: number;
                    needsTutor?: boolean;
                    needsRoom?: boolean;
                    /** @description For its classes that have none of their own */
                    price?: components["schemas"]["Price"] | null;
                    /** @description In cents */
                    trialPrice?: number | null;
                    suitableBackgrounds?: ("english_speaker" | "mandarin_speaker" | "cantonese_speaker" | "multilingual")[];
                };
            };
        };
        responses: {
            /** @description Make a class type */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClassTypeOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClassTypesController_viewForStaff: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One class type, with its use and version */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminClassType"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClassTypesController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Delete a class type that was never used */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClassTypesController_change: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    /** @enum {string} */
                    language?: "mandarin" | "cantonese";
                    category?: string;
                    description?: string;
                    isActive?: boolean;
                    minSize?: number;
                    maxSize?: number;
                    /** @description A lesson lasts 15 to 360 minutes, in steps of five */
                    lessonMinutes?: number;
                    needsTutor?: boolean;
                    needsRoom?: boolean;
                    /** @description For its classes that have none of their own */
                    price?: components["schemas"]["Price"] | null;
                    /** @description In cents */
                    trialPrice?: number | null;
                    suitableBackgrounds?: ("english_speaker" | "mandarin_speaker" | "cantonese_speaker" | "multilingual")[];
                    version?: number;
                };
            };
        };
        responses: {
            /** @description Change, archive or activate a class type */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClassTypeOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClassesController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                classTypeId?: string;
                /** @description A language, a category or the name of a class type */
                classType?: string;
                status?: "active" | "full" | "pending" | "cancelled" | "completed";
                track?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Public classes that are live, or ended in the last 14 days, by day and time */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Class"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClassesController_view: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One class, unless it is private and the caller has no place in it */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Class"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminClassesController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                classTypeId?: string;
                /** @description A language, a category or the name of a class type */
                classType?: string;
                status?: "active" | "full" | "pending" | "cancelled" | "completed";
                track?: string;
                /** @description Part of the name of the class, or of its class type, level, tutor or room */
                q?: string;
                tutorId?: string;
                roomId?: string;
                termId?: string;
                /** @description Of any meeting */
                day?: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
                /** @description Active, full or pending */
                isLive?: "true" | "false";
                sort?: "schedule" | "classTypeName" | "createdAt";
                order?: "asc" | "desc";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All classes */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AdminClass"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminClassesController_create: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    classTypeId: string;
                    /** @description Shown in place of the class type's name */
                    name?: string | null;
                    /**
                     * @description With `time`, the first meeting. Not needed beside `meetings`
                     * @enum {string}
                     */
                    day?: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
                    /** @example 9:30 AM */
                    time?: string;
                    meetings?: components["schemas"]["Meeting"][];
                    /** @description Online if left out */
                    roomId?: string | null;
                    /** @enum {string} */
                    visibility?: "public" | "unlisted" | "private";
                    allowsTrials?: boolean;
                    termId?: string | null;
                    totalSpots: number;
                    /** @description The class type's length if left out */
                    lessonMinutes?: number;
                    /** @description The level, like hsk:3:adult, exam:IB HL:Year 1 or cantonese:beginner:adult, or an own level's track */
                    track?: string | null;
                    tutorId?: string | null;
                    firstDate?: string | null;
                    lastDate?: string | null;
                    meetingLink?: string | null;
                    /** @description Null for the class type's. One per term needs both dates */
                    price?: components["schemas"]["Price"] | null;
                    feeNote?: string | null;
                };
            };
        };
        responses: {
            /** @description Make a class */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClassOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminClassesController_details: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One class */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminClassDetails"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminClassesController_remove: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
                /** @description Also delete lessons that count in a tutor's hours */
                withPastLessons?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Delete a class that nobody ever joined */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoneWithEffects"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminClassesController_change: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    classTypeId?: string;
                    /** @description Shown in place of the class type's name */
                    name?: string | null;
                    /**
                     * @description With `time`, the first meeting. Not needed beside `meetings`
                     * @enum {string}
                     */
                    day?: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
                    /** @example 9:30 AM */
                    time?: string;
                    meetings?: components["schemas"]["Meeting"][];
                    /** @description Online if left out */
                    roomId?: string | null;
                    /** @enum {string} */
                    visibility?: "public" | "unlisted" | "private";
                    allowsTrials?: boolean;
                    termId?: string | null;
                    totalSpots?: number;
                    /** @description The class type's length if left out */
                    lessonMinutes?: number;
                    /** @description The level, like hsk:3:adult, exam:IB HL:Year 1 or cantonese:beginner:adult, or an own level's track */
                    track?: string | null;
                    tutorId?: string | null;
                    firstDate?: string | null;
                    lastDate?: string | null;
                    meetingLink?: string | null;
                    /** @description Null for the class type's. One per term needs both dates */
                    price?: components["schemas"]["Price"] | null;
                    feeNote?: string | null;
                    version?: number;
                };
            };
        };
        responses: {
            /** @description Change a class; members are told of a new day, time, tutor, room or link */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClassOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminClassesController_cancel: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    reason: "Insufficient enrollment" | "Instructor unavailable" | "Scheduling conflict" | "Technical issues" | "Other";
                };
            };
        };
        responses: {
            /** @description Cancel a class, and tell its members and waitlist */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClassOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminClassesController_reactivate: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reopen a cancelled class, empty */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClassOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    EnrollmentsController_join: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: uuid
                     * @description The account holder if left out
                     */
                    learnerId?: string;
                    /** @description Take a waitlist place if there is no seat */
                    waitlist?: boolean;
                };
            };
        };
        responses: {
            /** @description Join a class or its waitlist; a repeat answers 200 */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Enrollment"];
                };
            };
            /** @description Join a class or its waitlist; a repeat answers 200 */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Enrollment"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    EnrollmentsController_mine: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account's seats, offers and waitlist places, past ones too */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["MyEnrollment"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    EnrollmentsController_one: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One enrollment */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MyEnrollment"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    EnrollmentsController_leave: {
        parameters: {
            query?: {
                /** @description What the page showed. A place that has since become an offer or a seat is kept, with a 409 */
                ifStatus?: "waitlisted" | "offered" | "enrolled" | "left" | "declined" | "expired" | "cancelled";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Leave a class or its waitlist */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Enrollment"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    EnrollmentsController_accept: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Accept an offer */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Enrollment"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    EnrollmentsController_decline: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Decline an offer */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Enrollment"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MembersController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A class's members, open offers and waitlist */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Member"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MembersController_add: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    learnerId: string;
                    /** @description Take a waitlist place if there is no seat */
                    waitlist?: boolean;
                    /** @description The seat's first day, past or future. Without one it starts when it is taken. A waitlist place has no dates */
                    startsOn?: string | null;
                    /** @description Its last day. Without one it lasts as long as the class */
                    endsOn?: string | null;
                };
            };
        };
        responses: {
            /** @description Add a learner to a class or its waitlist; a repeat answers 200 */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatOutcome"];
                };
            };
            /** @description Add a learner to a class or its waitlist; a repeat answers 200 */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MembersController_remove: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Remove a learner from a class or its waitlist */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MembersController_changeDates: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The seat's first day, past or future. Without one it starts when it is taken. A waitlist place has no dates */
                    startsOn?: string | null;
                    /** @description Its last day. Without one it lasts as long as the class */
                    endsOn?: string | null;
                };
            };
        };
        responses: {
            /** @description Set or clear a seat's first and last day */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MembersController_accept: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Record a yes that was given outside the site */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MembersController_decline: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Record a no that was given outside the site */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MembersController_move: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    classId: string;
                    /** @description The old seat then ends the day before. Left out, the move is at once */
                    startsOn?: string | null;
                };
            };
        };
        responses: {
            /** @description Move a learner from a class or its waitlist to another class */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MembersController_prioritise: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Put a learner at the head of the waitlist */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AttendanceController_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A lesson's learners and their marks */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Attendee"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AttendanceController_mark: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Learners who are left out keep their mark; null clears one */
                    marks: {
                        /** Format: uuid */
                        learnerId: string;
                        /** @enum {string|null} */
                        status: "present" | "late" | "absent" | "excused" | null;
                    }[];
                };
            };
        };
        responses: {
            /** @description Mark some or all of a lesson's learners */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Attendee"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AttendanceController_totals: {
        parameters: {
            query: {
                month: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A month's hours, by the tutor who really taught */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["TutorHours"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AttendanceController_totalsFile: {
        parameters: {
            query: {
                month: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A month's hours, one row for each tutor */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AttendanceController_lessonsFile: {
        parameters: {
            query: {
                month: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A month's hours, one row for each lesson taught */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CalendarFeedsController_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                token: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A private calendar feed; its address is its only key */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/calendar": string;
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CalendarFeedsController_mine: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The address of the account's calendar feed */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CalendarFeed"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CalendarFeedsController_issueMine: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Make the account's calendar feed, or replace its address */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CalendarFeed"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CalendarFeedsController_revokeMine: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revoke the account's calendar feed */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CalendarFeed"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CalendarFeedsController_taught: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The address of the tutor's own calendar feed */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CalendarFeed"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CalendarFeedsController_issueTaught: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Make the tutor's own calendar feed, or replace its address */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CalendarFeed"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CalendarFeedsController_revokeTaught: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revoke the tutor's own calendar feed */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CalendarFeed"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CalendarFeedsController_ofTutor: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The address of a tutor's calendar feed */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CalendarFeed"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CalendarFeedsController_issueForTutor: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Make a tutor's calendar feed, or replace its address */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CalendarFeed"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CalendarFeedsController_revokeForTutor: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revoke a tutor's calendar feed */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CalendarFeed"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CalendarsController_mine: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The coming lessons of each of the account's seats and offers */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["EnrollmentCalendar"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CalendarsController_one: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A learner's coming lessons in one class, with links for Google and Outlook */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EnrollmentCalendar"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    CalendarsController_file: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A learner's coming lessons in one class, as a calendar file */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/calendar": string;
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClosuresController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                hasEnded?: "true" | "false";
                order?: "asc" | "desc";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Holidays and other closures */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Closure"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClosuresController_add: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Families see it */
                    name: string;
                    /**
                     * Format: date
                     * @description In the school's zone
                     */
                    firstDate: string;
                    /** @description The first date if left out */
                    lastDate?: string | null;
                    /** @description The start of the first date if left out */
                    startTime?: string | null;
                    /** @description The end of the last date if left out */
                    endTime?: string | null;
                    /** @description Online lessons still take place */
                    sparesOnline?: boolean;
                    /**
                     * @description What members get for a lesson that it cancels. Null: a fee credit for a per-lesson price, and otherwise nothing
                     * @enum {string|null}
                     */
                    compensation?: "fee_credit" | "makeup_credit" | "nothing" | null;
                    /**
                     * @description Whether it also cancels lessons that have begun, which changes past hours
                     * @default true
                     */
                    cancelsPastLessons?: boolean;
                };
            };
        };
        responses: {
            /** @description Close the school for some days or hours, and tell those affected */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClosureOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClosuresController_holidays: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Hong Kong's general holidays of this year and next that could be added */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClosureDrafts"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClosuresController_readCalendar: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description The events of an iCalendar file that could be added; nothing is stored */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClosureDrafts"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClosuresController_one: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One closure */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Closure"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClosuresController_remove: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Undo a closure, so that its lessons take place */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClosureOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClosuresController_change: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Families see it */
                    name?: string;
                    /**
                     * Format: date
                     * @description In the school's zone
                     */
                    firstDate?: string;
                    /** @description The first date if left out */
                    lastDate?: string | null;
                    /** @description The start of the first date if left out */
                    startTime?: string | null;
                    /** @description The end of the last date if left out */
                    endTime?: string | null;
                    /** @description Online lessons still take place */
                    sparesOnline?: boolean;
                    /**
                     * @description What members get for a lesson that it cancels. Null: a fee credit for a per-lesson price, and otherwise nothing
                     * @enum {string|null}
                     */
                    compensation?: "fee_credit" | "makeup_credit" | "nothing" | null;
                    /**
                     * @description Whether it also cancels lessons that have begun, which changes past hours
                     * @default true
                     */
                    cancelsPastLessons?: boolean;
                };
            };
        };
        responses: {
            /** @description Change a closure */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClosureOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClosuresController_classes: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The classes that a closure touches */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["ClosureClass"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClosuresController_addAll: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    closures: {
                        /** @description Families see it */
                        name: string;
                        /**
                         * Format: date
                         * @description In the school's zone
                         */
                        firstDate: string;
                        /** @description The first date if left out */
                        lastDate?: string | null;
                        /** @description The start of the first date if left out */
                        startTime?: string | null;
                        /** @description The end of the last date if left out */
                        endTime?: string | null;
                        /** @description Online lessons still take place */
                        sparesOnline?: boolean;
                        /**
                         * @description What members get for a lesson that it cancels. Null: a fee credit for a per-lesson price, and otherwise nothing
                         * @enum {string|null}
                         */
                        compensation?: "fee_credit" | "makeup_credit" | "nothing" | null;
                    }[];
                    /**
                     * @description Whether it also cancels lessons that have begun, which changes past hours
                     * @default false
                     */
                    cancelsPastLessons?: boolean;
                };
            };
        };
        responses: {
            /** @description Add several closures, with one mail to each person affected */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClosureOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClosuresController_optOut: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
                classId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Let one class meet despite a closure */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClosureOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClosuresController_optIn: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
                classId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Make a class follow a closure again */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClosureOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LessonsController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description The first day, in the school's zone */
                from?: string;
                /** @description The last day */
                to?: string;
                classId?: string;
                tutorId?: string;
                roomId?: string;
                hasEnded?: "true" | "false";
                order?: "asc" | "desc";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lessons by their start, cancelled ones included */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AdminLesson"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LessonsController_one: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One lesson */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminLesson"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LessonsController_whoIsFree: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tutors who could take a lesson, the free ones first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Substitute"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LessonsController_whereIsFree: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The rooms that a lesson could be in, and what has each at its time */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["RoomChoice"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LessonsController_cancel: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Shown to families and tutors. A move or a substitute keeps the old one if it is left out */
                    note?: string | null;
                    /**
                     * @description What members get for a lesson that it cancels. Null: a fee credit for a per-lesson price, and otherwise nothing
                     * @enum {string|null}
                     */
                    compensation?: "fee_credit" | "makeup_credit" | "nothing" | null;
                };
            };
        };
        responses: {
            /** @description Cancel one lesson */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LessonOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LessonsController_restore: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Shown to families and tutors. A move or a substitute keeps the old one if it is left out */
                    note?: string | null;
                };
            };
        };
        responses: {
            /** @description Hold a cancelled lesson after all, even in a closure */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LessonOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LessonsController_move: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Shown to families and tutors. A move or a substitute keeps the old one if it is left out */
                    note?: string | null;
                    /** Format: date */
                    date: string;
                    /** @example 9:30 AM */
                    time: string;
                    /** @description A lesson lasts 15 to 360 minutes, in steps of five */
                    lessonMinutes?: number;
                    /** @description Null for online */
                    roomId?: string | null;
                };
            };
        };
        responses: {
            /** @description Move one lesson; a cancelled one then takes place */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LessonOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LessonsController_substitute: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Shown to families and tutors. A move or a substitute keeps the old one if it is left out */
                    note?: string | null;
                    /** Format: uuid */
                    tutorId: string;
                };
            };
        };
        responses: {
            /** @description Hand one lesson to another tutor, or back to the class's own */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LessonOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LessonsController_changeRoom: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Shown to families and tutors. A move or a substitute keeps the old one if it is left out */
                    note?: string | null;
                    /** @description Null for online */
                    roomId: string | null;
                };
            };
        };
        responses: {
            /** @description Hold one lesson in another room, or online */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LessonOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LessonsController_addMakeUp: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Shown to families and tutors. A move or a substitute keeps the old one if it is left out */
                    note?: string | null;
                    /** Format: date */
                    date: string;
                    /** @example 9:30 AM */
                    time: string;
                    /** @description A lesson lasts 15 to 360 minutes, in steps of five */
                    lessonMinutes?: number;
                    /** @description Null for online */
                    roomId?: string | null;
                    /** @description The class's own tutor if left out */
                    tutorId?: string | null;
                    /** @description The cancelled lesson that it replaces, whose unspent credits are withdrawn */
                    replacesId?: string | null;
                };
            };
        };
        responses: {
            /** @description Add a make-up lesson */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LessonOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LevelsController_add: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @description Who may ask for it. Empty for all ages */
                    ageBands?: ("kindergarten" | "primary" | "secondary" | "adult")[];
                };
            };
        };
        responses: {
            /** @description Add one of the school's own levels to a class type, as its highest */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Level"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LevelsController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Delete a level that no live class or open request has */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    LevelsController_change: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    /** @description Who may ask for it. Empty for all ages */
                    ageBands?: ("kindergarten" | "primary" | "secondary" | "adult")[];
                    /** @description Its place among the levels of its class type, from 1 */
                    position?: number;
                };
            };
        };
        responses: {
            /** @description Rename or reorder a level, or change its age bands */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Level"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RoomsController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All rooms, by name */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Room"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RoomsController_add: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: string;
                    /** @description Families see it wherever they see a lesson */
                    address?: string | null;
                    /** @description A class with more seats is allowed, with a warning */
                    capacity?: number | null;
                };
            };
        };
        responses: {
            /** @description Add a room */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Room"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RoomsController_view: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One room */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Room"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RoomsController_remove: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Delete a room that was never used */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RoomsController_change: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    /** @description Families see it wherever they see a lesson */
                    address?: string | null;
                    /** @description A class with more seats is allowed, with a warning */
                    capacity?: number | null;
                    isActive?: boolean;
                    version?: number;
                };
            };
        };
        responses: {
            /** @description Change, archive or activate a room */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Room"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TermsController_copyable: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The classes that can be copied to a new term */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["TermClass"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RenewalsController_terms: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Terms, the latest first, with how their renewal stands */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Term"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TermsController_copy: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
                /** @description Any new id, under which GET /admin/terms/progress/{id} then reports */
                progressId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Its dates if left out. Classes join a term with the same dates and name */
                    name?: string | null;
                    classIds: string[];
                    /** Format: date */
                    firstDate: string;
                    /** Format: date */
                    lastDate: string;
                    /**
                     * @description False opens the copies empty
                     * @default true
                     */
                    offerSeats?: boolean;
                    /**
                     * @description Hold a seat for each member until they answer, or carry them over. Later joiners are treated alike
                     * @default hold
                     * @enum {string}
                     */
                    renewal?: "hold" | "carry";
                    /** @description The last day to answer. A family always has the usual offer hours */
                    holdUntil?: string | null;
                };
            };
        };
        responses: {
            /** @description Copy classes to a new term, and carry their members over or hold their seats */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TermOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TermsController_progress: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How many classes a copy has gone through */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TermProgress"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RenewalsController_changeTerm: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: string;
                    /**
                     * Format: date
                     * @description Seats that are still held are then held until this day at least
                     */
                    holdUntil?: string;
                };
            };
        };
        responses: {
            /** @description Rename a term, or hold its seats for longer */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Term"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RenewalsController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                termId?: string;
                answer?: "silent" | "no_seat" | "yes" | "no";
                isUnreached?: "true" | "false";
                /** @description Part of the learner's name */
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Members of renewed classes, each with their answer */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Renewal"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RenewalsController_record: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    classId: string;
                    /** Format: uuid */
                    learnerId: string;
                    /**
                     * @description `told` records that staff have reached the family, which starts its time to answer
                     * @enum {string}
                     */
                    answer: "yes" | "no" | "told";
                };
            };
        };
        responses: {
            /** @description Record a family's answer, or that it has been told */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RenewalOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MakeUpsController_report: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: uuid
                     * @description The account holder if left out
                     */
                    learnerId?: string;
                };
            };
        };
        responses: {
            /** @description Report leave from a coming lesson; a repeat answers 200 */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Leave"];
                };
            };
            /** @description Report leave from a coming lesson; a repeat answers 200 */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Leave"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MakeUpsController_takeBack: {
        parameters: {
            query?: {
                /** @description The account holder if left out */
                learnerId?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Take leave back, while its seat is free and its credit unspent */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MakeUpsController_reportForCaller: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    learnerId: string;
                };
            };
        };
        responses: {
            /** @description Report a learner's leave from a coming lesson; a repeat answers 200 */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Leave"];
                };
            };
            /** @description Report a learner's leave from a coming lesson; a repeat answers 200 */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Leave"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MakeUpsController_takeBackForCaller: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                learnerId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Take a learner's leave back */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MakeUpsController_myCredits: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account's make-up credits, open ones first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Credit"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MakeUpsController_lessonsFor: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The lessons on which a credit can be spent */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["NamedLesson"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MakeUpsController_trialLessons: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The lessons of a class that have a seat for a trial */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["NamedLesson"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MakeUpsController_book: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: uuid
                     * @description The account holder if left out
                     */
                    learnerId?: string;
                    /** @enum {string} */
                    kind: "makeup" | "trial";
                    /**
                     * Format: uuid
                     * @description For a make-up. Left out, it spends the fitting one that expires first
                     */
                    creditId?: string;
                };
            };
        };
        responses: {
            /** @description Book a make-up or a trial; a repeat answers 200 */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Guest"];
                };
            };
            /** @description Book a make-up or a trial; a repeat answers 200 */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Guest"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MakeUpsController_myGuests: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account's coming make-ups and trials, and recent trials that led to no seat */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Guest"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MakeUpsController_giveBack: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Give back a make-up or a trial */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Guest"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MakeUpsController_myAttendance: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account's marks, and the notes that tutors shared */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AttendedLesson"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminGuestsController_listCredits: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                learnerId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Make-up credits, open ones first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Credit"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminGuestsController_grant: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    learnerId: string;
                    /** Format: uuid */
                    classTypeId: string;
                    track?: string | null;
                    /**
                     * Format: date
                     * @description After the school's usual number of days if left out
                     */
                    expiresOn?: string;
                };
            };
        };
        responses: {
            /** @description Grant a make-up credit */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Credit"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminGuestsController_revoke: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revoke a credit that staff granted */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Credit"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminGuestsController_redate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: date */
                    expiresOn: string;
                };
            };
        };
        responses: {
            /** @description Extend a credit, even one that has expired */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Credit"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminGuestsController_openLessons: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description Leaves out those that they are in, or that clash */
                learnerId?: string;
                /** @description Only those of this credit's class type and level, before it expires */
                creditId?: string;
                allowsTrials?: "true" | "false";
                classTypeId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Coming lessons that have a seat for a guest */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["NamedLesson"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminGuestsController_book: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    learnerId: string;
                    /** @enum {string} */
                    kind: "makeup" | "trial";
                    /**
                     * Format: uuid
                     * @description For a make-up. Left out, it spends the fitting one that expires first
                     */
                    creditId?: string;
                };
            };
        };
        responses: {
            /** @description Book a trial, or a make-up at any level; a repeat answers 200 */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestOutcome"];
                };
            };
            /** @description Book a trial, or a make-up at any level; a repeat answers 200 */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminGuestsController_listGuests: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                learnerId?: string;
                kind?: "makeup" | "trial";
                date?: string;
                hasJoined?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Make-ups and trials, with who came and who joined */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Guest"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminGuestsController_trialCounts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How many trials were booked, attended, and led to a seat */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        booked: number;
                        came: number;
                        joined: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminGuestsController_giveBack: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Call off a make-up or a trial; its credit returns */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestOutcome"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TeachController_me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tutor who is logged in */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Teacher"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TeachController_change: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @example [
                     *       "Monday-9:30 AM",
                     *       "Monday-10:00 AM"
                     *     ]
                     */
                    availability: string[];
                };
            };
        };
        responses: {
            /** @description Change their free times, which matching keeps to */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Teacher"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TeachController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description The first day, in the school's zone */
                from?: string;
                /** @description The last day */
                to?: string;
                classId?: string;
                tutorId?: string;
                roomId?: string;
                hasEnded?: "true" | "false";
                order?: "asc" | "desc";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Their lessons by their start, cancelled ones included */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["TaughtLesson"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TeachController_one: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One of their lessons */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaughtLesson"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TeachController_register: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A lesson's learners and their marks */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Pupil"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TeachController_mark: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Learners who are left out keep their mark; null clears one */
                    marks: {
                        /** Format: uuid */
                        learnerId: string;
                        /** @enum {string|null} */
                        status: "present" | "late" | "absent" | "excused" | null;
                    }[];
                };
            };
        };
        responses: {
            /** @description Mark some or all of a lesson's learners */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Pupil"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TeachController_readNotes: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A lesson's note, and the class's recent ones */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LessonNotes"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TeachController_writeNote: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Empty removes the note */
                    text: string;
                    /** @description The lesson's families can read it */
                    isShared?: boolean;
                };
            };
        };
        responses: {
            /** @description Write a lesson's note */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LessonNotes"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TeachController_askForCover: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description For staff alone */
                    reason?: string;
                };
            };
        };
        responses: {
            /** @description Ask staff for cover */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaughtLesson"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TeachController_withdrawCover: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Withdraw a request for cover */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TaughtLesson"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TeachController_taught: {
        parameters: {
            query: {
                month: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The lessons that they taught in a month */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AdminLesson"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminTeachingController_readNotes: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tutor's note on a lesson, and the class's recent ones */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LessonNotes"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminTeachingController_writeNote: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Empty removes the note */
                    text: string;
                    /** @description The lesson's families can read it */
                    isShared?: boolean;
                };
            };
        };
        responses: {
            /** @description Write or correct a lesson's note */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LessonNotes"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminTeachingController_requests: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lessons whose tutor has asked for cover, with the tutors who are free */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["CoverRequest"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminTeachingController_decline: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Tell the tutor that there is no cover */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RequestsController_heatmap: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How many learners are waiting for this class type at each time */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Heatmap"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RequestsController_submit: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    classTypeId: string;
                    /**
                     * Format: uuid
                     * @description The account holder if left out
                     */
                    learnerId?: string;
                    /**
                     * Format: uuid
                     * @description The request that was edited. If it is another learner's, it moves here with its date
                     */
                    replacesId?: string;
                    /**
                     * @example [
                     *       "Monday-9:30 AM",
                     *       "Monday-10:00 AM"
                     *     ]
                     */
                    availabilities: string[];
                    /**
                     * @description Times that are used only if that places more. They win over `availabilities`
                     * @example [
                     *       "Monday-9:30 AM",
                     *       "Monday-10:00 AM"
                     *     ]
                     */
                    ifNeeded?: string[];
                    /** @description Ask that the family's children come at the same hour */
                    withSiblings?: boolean;
                    /** @description In place of a goal: one of the class type's own levels, or a built-in track */
                    track?: string;
                    /** @enum {string|null} */
                    goal?: "hsk" | "exam" | "conversational" | null;
                    /** @enum {string|null} */
                    goalLevel?: "1" | "2" | "3" | "4" | "5" | "6" | null;
                    /** @enum {string|null} */
                    examType?: "IGCSE 0523" | "IGCSE 0547" | "IB SL" | "IB HL" | "A-Level" | "DSE" | null;
                    examYearPhase?: string | null;
                    /** @enum {string|null} */
                    cantoneseLevel?: "beginner" | "intermediate" | "advanced" | null;
                };
            };
        };
        responses: {
            /** @description Give free times and a goal; an edit of the open request answers 200 */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubmittedRequest"];
                };
            };
            /** @description Give free times and a goal; an edit of the open request answers 200 */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubmittedRequest"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RequestsController_mine: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account's open requests, with hints for those that are waiting */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["MyRequest"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RequestsController_one: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One request */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MyRequest"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RequestsController_withdraw: {
        parameters: {
            query?: {
                /** @description Also decline the offer that the request holds, if any */
                declineOffer?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Withdraw a request */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AvailabilityRequest"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RequestsController_resume: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Put a paused request back in the pool, with its first date */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AvailabilityRequest"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RequestsController_takeHint: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description Taking it adds `marks`, joins the class, or moves the request to `track`
                     * @enum {string}
                     */
                    kind: "extra_time" | "existing_class" | "other_level";
                    /** @enum {string} */
                    day: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
                    /** @example 9:30 AM */
                    time: string;
                    /** Format: uuid */
                    classId?: string | null;
                };
            };
        };
        responses: {
            /** @description Take a hint: add its times, join its class or move to its level */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AvailabilityRequest"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminRequestsController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description Part of the learner's name */
                q?: string;
                learnerId?: string;
                classTypeId?: string;
                /** @description Left out: every request that is still open */
                status?: "waiting" | "offered" | "placed" | "paused" | "withdrawn";
                isProposed?: "true" | "false";
                reason?: "too_few" | "no_shared_hour" | "no_tutor" | "no_room" | "clash" | "seats_taken" | "dismissed" | "archived" | "ready" | "declined" | "classmate_declined";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Requests, longest wait first, each with the reason why it is unplaced */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AdminRequest"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminRequestsController_submit: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    classTypeId: string;
                    /** Format: uuid */
                    learnerId: string;
                    /**
                     * Format: uuid
                     * @description The request that was edited. If it is another learner's, it moves here with its date
                     */
                    replacesId?: string;
                    /**
                     * @example [
                     *       "Monday-9:30 AM",
                     *       "Monday-10:00 AM"
                     *     ]
                     */
                    availabilities: string[];
                    /**
                     * @description Times that are used only if that places more. They win over `availabilities`
                     * @example [
                     *       "Monday-9:30 AM",
                     *       "Monday-10:00 AM"
                     *     ]
                     */
                    ifNeeded?: string[];
                    /** @description Ask that the family's children come at the same hour */
                    withSiblings?: boolean;
                    /** @description In place of a goal: one of the class type's own levels, or a built-in track */
                    track?: string;
                    /** @enum {string|null} */
                    goal?: "hsk" | "exam" | "conversational" | null;
                    /** @enum {string|null} */
                    goalLevel?: "1" | "2" | "3" | "4" | "5" | "6" | null;
                    /** @enum {string|null} */
                    examType?: "IGCSE 0523" | "IGCSE 0547" | "IB SL" | "IB HL" | "A-Level" | "DSE" | null;
                    examYearPhase?: string | null;
                    /** @enum {string|null} */
                    cantoneseLevel?: "beginner" | "intermediate" | "advanced" | null;
                };
            };
        };
        responses: {
            /** @description Enter a learner's free times and goal; an edit answers 200 */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubmittedRequest"];
                };
            };
            /** @description Enter a learner's free times and goal; an edit answers 200 */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubmittedRequest"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminRequestsController_withdraw: {
        parameters: {
            query?: {
                /** @description Also decline the offer that the request holds, if any */
                declineOffer?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Withdraw a request for a family */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AvailabilityRequest"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AdminRequestsController_resume: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Resume a paused request for a family */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AvailabilityRequest"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProposalsController_overview: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The pool in numbers, and the state of the last matching run */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Matching"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProposalsController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                status?: "open" | "dismissed";
                classTypeId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Open proposals, or dismissed ones */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Proposal"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProposalsController_one: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One proposal */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Proposal"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProposalsController_change: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    day?: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
                    /** @example 9:30 AM */
                    time?: string;
                    tutorId?: string | null;
                    /**
                     * Format: uuid
                     * @description Left out, a class that needs a room gets one that is free
                     */
                    roomId?: string;
                    learnerIds?: string[];
                    totalSpots?: number;
                    version?: number;
                };
            };
        };
        responses: {
            /** @description Change a proposal's time, tutor, members or size */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Proposal"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProposalsController_choices: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The learners and tutors that a proposal could have, and when */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProposalChoices"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProposalsController_approve: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Shown in place of the class type's name */
                    name?: string | null;
                    firstDate?: string | null;
                    lastDate?: string | null;
                    meetingLink?: string | null;
                    feeNote?: string | null;
                    /** @description Refuses the approval if the proposal has changed since */
                    version?: number;
                };
            };
        };
        responses: {
            /** @description Approve a proposal: each member is offered a seat */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Approval"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProposalsController_dismiss: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Dismiss a proposal until its inputs change */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ProposalsController_restore: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lift a dismissal, and open the proposal again as it was */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    NearMissesController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                kind?: "one_more_seat" | "half_hour_off" | "tutor_could_cover" | "neighbouring_level" | "applicant_could_cover" | "no_room" | "one_more_person";
                classTypeId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Single changes that would seat waiting learners, most gained first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["NearMiss"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    NearMissesController_invite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ask the learner by mail to add the time or try the other level */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    NearMissesController_apply: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Make the change: add the time, level, seat or tutor hours, or open the class online or below its minimum */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Applied"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    NearMissesController_longWaitlists: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Classes whose waitlist could fill another */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["LongWaitlist"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    NearMissesController_openSecondClass: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Open a second class at the same hour, and offer it to the waitlist */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Approval"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    StaffingController_merge: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: uuid
                     * @description The tutor who goes
                     */
                    duplicateId: string;
                };
            };
        };
        responses: {
            /** @description Merge a duplicate into this tutor, with the duplicate's classes, lessons and details */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MergedTutor"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RunsController_run: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    month: string;
                    /** @description Corrects a billed month to today's prices, discounts and families */
                    reprice?: boolean;
                };
            };
        };
        responses: {
            /** @description Invoice every family for what it owes up to a month's end and has not been billed */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BillingRun"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RunsController_runForFamily: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    month: string;
                };
            };
        };
        responses: {
            /** @description The same, for one family */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BillingRun"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RunsController_discount: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A learner's standing discount */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        percent: number;
                        /** @default  */
                        reason: string;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    RunsController_setDiscount: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    percent: number;
                    /** @default  */
                    reason?: string;
                };
            };
        };
        responses: {
            /** @description Set it; 0 removes it */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        percent: number;
                        /** @default  */
                        reason: string;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PaymentsController_take: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    accountId: string;
                    /** @description In cents */
                    amount: number;
                    /** @enum {string} */
                    method: "fps" | "cash" | "cheque" | "transfer" | "card" | "other";
                    /** @description Random for each action. The same again changes nothing */
                    key: string;
                    /**
                     * Format: date
                     * @description Today if left out. Only an admin can give an earlier one
                     */
                    date?: string;
                    note?: string;
                };
            };
        };
        responses: {
            /** @description Record a payment, and issue its receipt; the same key again answers 200 */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LedgerEntry"];
                };
            };
            /** @description Record a payment, and issue its receipt; the same key again answers 200 */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LedgerEntry"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PaymentsController_refund: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    accountId: string;
                    /** @description In cents */
                    amount: number;
                    /** @enum {string} */
                    method: "fps" | "cash" | "cheque" | "transfer" | "card" | "other";
                    reason: string;
                    /** @description Random for each action. The same again changes nothing */
                    key: string;
                };
            };
        };
        responses: {
            /** @description Pay back some of a family's credit */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LedgerEntry"];
                };
            };
            /** @description Pay back some of a family's credit */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LedgerEntry"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PaymentsController_writeOff: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    accountId: string;
                    /** @description In cents */
                    amount: number;
                    reason: string;
                    /** @description Random for each action. The same again changes nothing */
                    key: string;
                };
            };
        };
        responses: {
            /** @description Give up a debt */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LedgerEntry"];
                };
            };
            /** @description Give up a debt */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LedgerEntry"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PaymentsController_adjust: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    accountId: string;
                    /** @description A charge, or a discount if it is negative */
                    amount: number;
                    reason: string;
                    /** @description Random for each action. The same again changes nothing */
                    key: string;
                };
            };
        };
        responses: {
            /** @description Add a charge or a discount, as an invoice or a credit note */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LedgerEntry"];
                };
            };
            /** @description Add a charge or a discount, as an invoice or a credit note */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LedgerEntry"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PaymentsController_reverse: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    reason: string;
                };
            };
        };
        responses: {
            /** @description Undo a payment, a refund or a write-off with a second entry */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LedgerEntry"];
                };
            };
            /** @description Undo a payment, a refund or a write-off with a second entry */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LedgerEntry"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PaymentsController_ledger: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A family's balance, and its entries from the latest */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ledger"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PaymentsController_ledgerFile: {
        parameters: {
            query?: {
                from?: string;
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every entry between two dates, for an accountant */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PaymentsController_cashUp: {
        parameters: {
            query?: {
                /** @description Today if left out */
                date?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A day's takings by who took them. The desk sees its own */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["CashUp"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PaymentsController_openClaims: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Families that say they have paid */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["PaymentClaim"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PaymentsController_screenshot: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What they sent */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PaymentsController_confirm: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description In cents */
                    amount: number;
                    /** @enum {string} */
                    method: "fps" | "cash" | "cheque" | "transfer" | "card" | "other";
                };
            };
        };
        responses: {
            /** @description Record the payment that was claimed */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LedgerEntry"];
                };
            };
            /** @description Record the payment that was claimed */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LedgerEntry"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    PaymentsController_reject: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Tell the family that no such payment has arrived */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OwnFeesController_fees: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What the account owes, and how to pay it */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fees"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OwnFeesController_invoices: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account's invoices and credit notes, the latest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Document"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OwnFeesController_ledger: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The account's balance, and its entries from the latest */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ledger"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OwnFeesController_document: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An invoice, a credit note or a receipt, as its family sees it. The desk can read anyone's */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Document"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OwnFeesController_claim: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    screenshot: string;
                };
            };
        };
        responses: {
            /** @description Say that it is paid, with a screenshot if there is one */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fees"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    BankController_open: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                isIgnored?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Money in that is no payment yet, with whose it may be */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["BankLine"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    BankController_match: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    accountId: string;
                    /** @description The line is this payment, so none is recorded */
                    receiptId?: string | null;
                };
            };
        };
        responses: {
            /** @description Record it as a family's payment, or as one that staff recorded before */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    BankController_ignore: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    isIgnored: boolean;
                };
            };
        };
        responses: {
            /** @description Set it aside as no fee, or bring it back */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TutorPayController_rates: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A tutor's hourly rates */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        rates: {
                            /**
                             * Format: uuid
                             * @description Null for all the others
                             */
                            classTypeId: string | null;
                            /** @description In cents */
                            hourly: number;
                        }[];
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TutorPayController_setRates: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    rates: {
                        /**
                         * Format: uuid
                         * @description Null for all the others
                         */
                        classTypeId: string | null;
                        /** @description In cents */
                        hourly: number;
                    }[];
                };
            };
        };
        responses: {
            /** @description Set them, for every month that is not approved */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        rates: {
                            /**
                             * Format: uuid
                             * @description Null for all the others
                             */
                            classTypeId: string | null;
                            /** @description In cents */
                            hourly: number;
                        }[];
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TutorPayController_statements: {
        parameters: {
            query: {
                month: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A month's statement for each tutor who has anything on it */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["PayStatement"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TutorPayController_approve: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    month: string;
                    /** @description As shown. If it has changed since, nothing is approved */
                    total?: number;
                };
            };
        };
        responses: {
            /** @description Lock a month's statement */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PayStatement"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TutorPayController_adjust: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    month: string;
                    /** @description In cents */
                    amount: number;
                    reason: string;
                };
            };
        };
        responses: {
            /** @description Add to a month that is not approved, or take from it */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PayStatement"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TutorPayController_removeAdjustment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Remove an adjustment */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PayStatement"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TutorPayController_own: {
        parameters: {
            query: {
                month: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tutor's own statement for a month */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PayStatement"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MoneyController_overdue: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Families with an invoice past its day */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Overdue"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MoneyController_ofTerm: {
        parameters: {
            query: {
                limit?: number;
                offset?: number;
                termId: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Who has been billed for a term, and who has paid */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: {
                            /** @description As on the renewal board */
                            id: string;
                            isPaid: boolean;
                        }[];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MoneyController_figures: {
        parameters: {
            query: {
                month: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A month's figures */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MonthFigures"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AnnouncementsController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Announcements, the latest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Announcement"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AnnouncementsController_announce: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    subject: string;
                    message: string;
                    /** @description For readers of these languages. Everyone else gets `subject` and `message` */
                    translations?: {
                        [key: string]: {
                            subject: string;
                            message: string;
                        };
                    };
                    /** @enum {string} */
                    day?: "Monday" | "Tuesday" | "Wednesday" | "Thursday" | "Friday" | "Saturday" | "Sunday";
                    /** Format: uuid */
                    classTypeId?: string;
                    /** Format: uuid */
                    tutorId?: string;
                    /** Format: uuid */
                    roomId?: string;
                    /** Format: uuid */
                    termId?: string;
                    /** @description The tutors of those classes, or all active tutors */
                    includeTutors?: boolean;
                };
            };
        };
        responses: {
            /** @description Tell all current families, or some. A preview, or a repeat within ten minutes, answers 200 and sends nothing */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Announced"];
                };
            };
            /** @description Tell all current families, or some. A preview, or a repeat within ten minutes, answers 200 and sends nothing */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Announced"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AnnouncementsController_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One announcement. Its notices say who has been reached */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Announcement"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    AnnouncementsController_withdraw: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Tell nobody else */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Announcement"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClassMessagesController_audience: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How many families a message to this class would reach */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClassAudience"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ClassMessagesController_send: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    subject: string;
                    message: string;
                };
            };
        };
        responses: {
            /** @description Tell each member's family; a repeat within ten minutes answers 200 and sends nothing */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClassMessage"];
                };
            };
            /** @description Tell each member's family; a repeat within ten minutes answers 200 and sends nothing */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClassMessage"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MailLogController_listNotices: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description Notices about this learner, and those to their family as a whole */
                learnerId?: string;
                tutorId?: string;
                announcementId?: string;
                isTold?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What families and tutors were told and how, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Notice"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MailLogController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description Part of the recipient's name or address, or of a learner's name */
                q?: string;
                /** @description `problem` is `retrying` and `failed` together */
                status?: "queued" | "held" | "retrying" | "sent" | "failed" | "skipped" | "problem";
                kind?: "welcome" | "invitation" | "staff_invitation" | "password_reset" | "password_changed" | "email_confirmation" | "email_change_notice" | "login_link" | "availability_received" | "waiting_options" | "near_miss_invitation" | "joined" | "joined_notice" | "waitlisted" | "offer" | "offer_expired" | "seat_reserved" | "class_confirmed" | "class_dissolved" | "class_changed" | "class_cancelled" | "removed" | "moved" | "seat_dates_changed" | "lessons_changed" | "invoice" | "receipt" | "overdue" | "payment_not_found" | "guest_booked" | "guest_cancelled" | "trial_invitation" | "credit_given" | "credit_expiring" | "credit_seat" | "reminder" | "class_message" | "announcement" | "tutor_class_confirmed" | "tutor_class_changed" | "tutor_class_cancelled" | "tutor_lessons_changed" | "tutor_reminder" | "tutor_announcement" | "tutor_invitation" | "cover_requested" | "cover_declined" | "application_received" | "application_decided" | "application_notice" | "daily_digest" | "weekly_digest" | "test";
                userId?: string;
                /** @description Mail about this learner, and mail to their family as a whole */
                learnerId?: string;
                classId?: string;
                tutorId?: string;
                order?: "asc" | "desc";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The mail log, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Email"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MailLogController_read: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One mail, with its one-time links blanked */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EmailDetails"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MailLogController_retry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Try a mail that has failed again now; any other is left as it is */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EmailDetails"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MailLogController_retryAll: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Try every mail that has failed again now. Those that are no longer true are left out */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RetriedMail"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MailLogController_inbox: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description Part of the recipient's name or address, or of a learner's name */
                q?: string;
                /** @description `problem` is `retrying` and `failed` together */
                status?: "queued" | "held" | "retrying" | "sent" | "failed" | "skipped" | "problem";
                kind?: "welcome" | "invitation" | "staff_invitation" | "password_reset" | "password_changed" | "email_confirmation" | "email_change_notice" | "login_link" | "availability_received" | "waiting_options" | "near_miss_invitation" | "joined" | "joined_notice" | "waitlisted" | "offer" | "offer_expired" | "seat_reserved" | "class_confirmed" | "class_dissolved" | "class_changed" | "class_cancelled" | "removed" | "moved" | "seat_dates_changed" | "lessons_changed" | "invoice" | "receipt" | "overdue" | "payment_not_found" | "guest_booked" | "guest_cancelled" | "trial_invitation" | "credit_given" | "credit_expiring" | "credit_seat" | "reminder" | "class_message" | "announcement" | "tutor_class_confirmed" | "tutor_class_changed" | "tutor_class_cancelled" | "tutor_lessons_changed" | "tutor_reminder" | "tutor_announcement" | "tutor_invitation" | "cover_requested" | "cover_declined" | "application_received" | "application_decided" | "application_notice" | "daily_digest" | "weekly_digest" | "test";
                userId?: string;
                /** @description Mail about this learner, and mail to their family as a whole */
                learnerId?: string;
                classId?: string;
                tutorId?: string;
                order?: "asc" | "desc";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The built-in inbox, where mail stays when no mail server is set */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Email"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MailLogController_open: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One mail in the built-in inbox, with working links */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EmailDetails"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MailLogController_overview: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Where mail goes, and how much is held or in trouble */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MailOverview"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MailLogController_sendTest: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Send a test mail to the caller's own address */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EmailDetails"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MailLogController_sample: {
        parameters: {
            query: {
                kind: "welcome" | "invitation" | "staff_invitation" | "password_reset" | "password_changed" | "email_confirmation" | "email_change_notice" | "login_link" | "availability_received" | "waiting_options" | "near_miss_invitation" | "joined" | "joined_notice" | "waitlisted" | "offer" | "offer_expired" | "seat_reserved" | "class_confirmed" | "class_dissolved" | "class_changed" | "class_cancelled" | "removed" | "moved" | "seat_dates_changed" | "lessons_changed" | "invoice" | "receipt" | "overdue" | "payment_not_found" | "guest_booked" | "guest_cancelled" | "trial_invitation" | "credit_given" | "credit_expiring" | "credit_seat" | "reminder" | "class_message" | "announcement" | "tutor_class_confirmed" | "tutor_class_changed" | "tutor_class_cancelled" | "tutor_lessons_changed" | "tutor_reminder" | "tutor_announcement" | "tutor_invitation" | "cover_requested" | "cover_declined" | "application_received" | "application_decided" | "application_notice" | "daily_digest" | "weekly_digest" | "test";
                language?: "en" | "zh-Hant" | "zh-Hans";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A kind of mail, filled with made-up data */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        subject: string;
                        html: string;
                        text: string;
                        /** @description As staff would send it on WhatsApp. Null if it goes only by mail */
                        short: string | null;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OwnMailController_ofEnrollment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How far a booking's confirmation has got */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EmailProgress"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OwnMailController_retryEnrollment: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Try a booking's confirmation again, up to three times */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EmailProgress"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OwnMailController_ofRequest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How far a request's confirmation has got */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EmailProgress"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    OwnMailController_retryRequest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Try a request's confirmation again, up to three times */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EmailProgress"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ToTellController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The notices that staff must pass on themselves, the most urgent first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["ToTell"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ToTellController_counts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How many notices and replies wait for staff */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WaitingCounts"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ToTellController_open: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Take the family for ten minutes and get the words, with a login link if the notice needs one */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HandMessage"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ToTellController_tickOff: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Tick a notice off; 409 `already_told` if a colleague has */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Tick"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ToTellController_putBack: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Put a notice back on the list */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ToTellController_issueLoginLink: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Issue a one-time login link, for a family that has no password */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Empty if the school has none */
                        phone: string;
                        /** @description In the recipient's language */
                        text: string;
                        /** @description Opens WhatsApp with the text filled in */
                        link: string | null;
                        url: string;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    UnsubscribeController_withButton: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: string;
                };
            };
        };
        responses: {
            /** @description Turn lesson reminders off, or a second guardian's copies, with the link in one */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    UnsubscribeController_open: {
        parameters: {
            query: {
                token: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Changes nothing: leads to the page with the button */
            302: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    UnsubscribeController_oneClick: {
        parameters: {
            query: {
                token: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The same, as a mail program asks for it (RFC 8058) */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    WebhookController_handshake: {
        parameters: {
            query?: {
                "hub.mode"?: string;
                "hub.verify_token"?: string;
                "hub.challenge"?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Meta's handshake: echoes the challenge if the verify token is right */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    WebhookController_receive: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Meta's receipts and families' replies, signed in X-Hub-Signature-256 */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    WhatsAppController_read: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Whether automatic WhatsApp works, and the templates that Meta must approve */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WhatsAppSetup"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    WhatsAppController_sendTest: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    phone: string;
                    /**
                     * @default hoiban_update
                     * @enum {string}
                     */
                    template?: "hoiban_reminder" | "hoiban_offer" | "hoiban_update" | "hoiban_announcement";
                    /**
                     * @default en
                     * @enum {string}
                     */
                    language?: "en" | "zh-Hant" | "zh-Hans";
                };
            };
        };
        responses: {
            /** @description Send one template, filled with made-up data, to a number */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WhatsAppTest"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    WhatsAppController_listReplies: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                isDone?: "true" | "false";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What people wrote to the school's WhatsApp number */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Reply"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    WhatsAppController_markDone: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Mark a reply as dealt with */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ReportsController_statistics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The dashboard's four figures */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Statistics"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ReportsController_features: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Which optional parts the school uses */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Features"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ReportsController_attention: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What needs attention, the most urgent first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Attention"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ReportsController_classesOfConcern: {
        parameters: {
            query: {
                limit?: number;
                offset?: number;
                kind: "expiring_offers" | "under_minimum" | "without_tutor" | "long_waitlists";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The classes behind one concern */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AdminClass"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ReportsController_timetable: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description Part of a tutor's or a room's name */
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each tutor's weekly classes */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["TutorWeek"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ReportsController_timetableByRoom: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description Part of a tutor's or a room's name */
                q?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each room's weekly classes */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["RoomWeek"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ReportsController_demand: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Waiting learners by course and level, the largest group first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Demand"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ReportsController_demandTimes: {
        parameters: {
            query?: {
                classTypeId?: string;
                track?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description When waiting learners are free */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Waiting learners for each mark */
                        heatmap: {
                            [key: string]: number;
                        };
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ReportsController_trends: {
        parameters: {
            query?: {
                weeks?: number;
                classTypeId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Enrollment and fill rate, week by week up to now */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["TrendWeek"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ReportsController_auditTrail: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                classId?: string;
                /** @description Includes what happened to the family's account */
                learnerId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What happened to a class or a learner, the latest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AuditEntry"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ReportsController_schoolAudit: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                topic?: "money" | "access" | "exports" | "settings";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Money actions, changes of access, exports and changes of settings, the latest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AuditEntry"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    StudentsController_list: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
                /** @description Part of a learner's or account holder's name, an email address, a phone number or a class type's name. A search also finds parents and staff who are not students. */
                q?: string;
                classTypeId?: string;
                /** @description Matches any of `statuses` */
                status?: "long_wait" | "available" | "enrolled" | "offered" | "waitlisted" | "paused" | "not_booked";
                /** @description Imported, and not yet invited */
                uninvited?: "true" | "false";
                sort?: "createdAt" | "name" | "wait";
                /** @description Left out: the newest first, A to Z, or the longest wait first */
                order?: "asc" | "desc";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Learners, with their classes and requests */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Student"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    StudentsController_statistics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The students page's figures */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StudentStatistics"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    StudentsController_exportFamily: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What is stored about a family */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    StudentsController_exportOwn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What is stored about the caller's family */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string;
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TodayController_lessons: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Today's lessons that have not ended, or else those of the next day with any */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AdminLesson"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TodayController_absences: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Who is excused or absent from one of today's lessons */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Absence"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TodayController_registers: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lessons of the last seven days with someone unmarked, the latest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AdminLesson"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    TodayController_offers: {
        parameters: {
            query?: {
                limit?: number;
                offset?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Offers that await an answer, the most urgent first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["OpenOffer"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    GroupSeatsController_add: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Take a waitlist place if there is no seat */
                    waitlist?: boolean;
                    /** @description The seat's first day, past or future. Without one it starts when it is taken. A waitlist place has no dates */
                    startsOn?: string | null;
                    /** @description Its last day. Without one it lasts as long as the class */
                    endsOn?: string | null;
                    learnerIds: string[];
                };
            };
        };
        responses: {
            /** @description Add several learners to a class in the order given, all or nothing */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DoneWithEffects"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MergesController_learner: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: uuid
                     * @description Goes away. The one in the address stays
                     */
                    duplicateId: string;
                };
            };
        };
        responses: {
            /** @description Merge a duplicate into this learner, with its history */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Merge"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MergesController_family: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: uuid
                     * @description Goes away. The one in the address stays
                     */
                    duplicateId: string;
                    /** @description Whether one person holds both accounts. Left out, their names decide. If not, the other stays as a learner */
                    isSameHolder?: boolean;
                };
            };
        };
        responses: {
            /** @description Merge a duplicate into this family, with its learners and history */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Merge"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    WalkInsController_lookalikes: {
        parameters: {
            query?: {
                name?: string;
                childName?: string;
                phone?: string;
                email?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The learners of the few families that share a phone, an address or a name with a newcomer */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Student"][];
                        total: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    WalkInsController_admit: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * Format: uuid
                     * @description A learner who is already known. No names or contact details are then needed
                     */
                    learnerId?: string;
                    /**
                     * Format: uuid
                     * @description A family that is already known
                     */
                    userId?: string;
                    /** @description The new account holder's name */
                    name?: string;
                    email?: string;
                    phone?: string;
                    /** @description They have agreed to automatic WhatsApp messages */
                    whatsappConsent?: boolean;
                    /**
                     * @description Of the new family's mail. The school's if left out
                     * @enum {string}
                     */
                    language?: "en" | "zh-Hant" | "zh-Hans";
                    /** @description Blank if the account holder is the learner */
                    childName?: string;
                    /** @enum {string} */
                    ageBand?: "kindergarten" | "primary" | "secondary" | "adult";
                    /** @description Shown on every register: an allergy, say. Empty for none */
                    alert?: string;
                    /**
                     * Format: uuid
                     * @description Left out, nobody is seated
                     */
                    classId?: string;
                    /** @description Take a waitlist place if there is no seat */
                    waitlist?: boolean;
                    /** @description The seat's first day, past or future. Without one it starts when it is taken. A waitlist place has no dates */
                    startsOn?: string | null;
                    /** @description Its last day. Without one it lasts as long as the class */
                    endsOn?: string | null;
                };
            };
        };
        responses: {
            /** @description Enter a family and its learner and seat them, all or nothing */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WalkIn"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ImportsController_run: {
        parameters: {
            query?: {
                /** @description Check every row and store nothing */
                dryRun?: "true" | "false";
                /** @description For a text file whose encoding is uncertain: utf-8, utf-16le, utf-16be, big5, gbk, windows-1252 */
                encoding?: string;
                /** @description For a workbook with several lists */
                sheet?: string;
                /** @description A new UUID, under which progress can be asked for */
                progressId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    mapping?: {
                        /** @description What each of the file's columns holds, from the left, in place of what its headings say */
                        columns?: ("name" | "email" | "phone" | "parent" | "age" | "remarks" | "course" | "level" | "day" | "time" | "tutor" | "freeTimes" | "seats" | "length" | "firstDate" | "lastDate" | "meetingLink" | "price" | "allowsTrials" | "feeNote" | "className" | "room" | "visibility" | "startsOn" | "endsOn" | "ifNeeded" | "whatsappConsent" | "withSiblings" | "levelAges" | "classAge" | "courseLanguage" | "classKey" | null)[];
                        /** @description Wherever the column says `from`, it is read as if it said `to` */
                        values?: {
                            /** @enum {string} */
                            column: "name" | "email" | "phone" | "parent" | "age" | "remarks" | "course" | "level" | "day" | "time" | "tutor" | "freeTimes" | "seats" | "length" | "firstDate" | "lastDate" | "meetingLink" | "price" | "allowsTrials" | "feeNote" | "className" | "room" | "visibility" | "startsOn" | "endsOn" | "ifNeeded" | "whatsappConsent" | "withSiblings" | "levelAges" | "classAge" | "courseLanguage" | "classKey";
                            from: string;
                            to: string;
                        }[];
                    };
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Check a CSV, TSV or .xlsx file and, without dryRun, store all its rows or none */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportReport"];
                };
            };
            /** @description Nothing was stored */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportRefusal"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ImportsController_overview: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What imports have left to do */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description Imported families that get no mail until they are invited */
                        uninvitedFamilies: number;
                    };
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ImportsController_progressOf: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How far the import with this progressId has come */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportProgress"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExportsController_template: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file to fill in, with three made-up rows */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExportsController_students: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every learner, with their seats and open requests */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExportsController_classes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every class that has not ended */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    ExportsController_members: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The roster of a class */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MoneyFilesController_statement: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
                encoding?: "utf-8" | "utf-16le" | "utf-16be" | "big5" | "gbk" | "windows-1252";
                sheet?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    columns?: {
                        /** @description From 0 */
                        date: number;
                        /** @description Money in, or a signed amount */
                        amount: number;
                        /** @description The payer's name and message */
                        details: number[];
                        /** @description Says credit or debit, beside an amount with no sign */
                        direction?: number | null;
                        /** @description From 0 */
                        balance?: number | null;
                        /** @enum {string|null} */
                        dateOrder?: "day_first" | "month_first" | null;
                    };
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Read a statement's deposits, and record those that quote a family's reference */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatementReport"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
    MoneyFilesController_openingBalances: {
        parameters: {
            query?: {
                /** @description Answer with what would happen, and change nothing */
                dryRun?: "true" | "false";
                encoding?: "utf-8" | "utf-16le" | "utf-16be" | "big5" | "gbk" | "windows-1252";
                sheet?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    /** Format: binary */
                    file: string;
                };
            };
        };
        responses: {
            /** @description Enter what each family owed, or had in credit, before billing started */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OpeningBalances"];
                };
            };
            /** @description Problem details */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
